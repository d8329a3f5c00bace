// A fault in the player's words.
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "language/language.h"
#include "screens/puzzle/preview/fault.h"

PRINTF_LIKE(1) static Words words_of(const char *format, ...) {
    Words words;
    va_list values;
    va_start(values, format);
    utf8_copy(words.text, sizeof words.text, phrase_list(format, values));
    va_end(values);
    return words;
}

static Words length_words(double metres) {
    if (metres < 0.995)
        return words_of(tr("%d cm"), int_max(round_to_int(100 * metres), 1));
    return words_of(tr("%.1f m"), metres);
}

static Words ball_name(int ball, int ball_count) {
    return ball_count == 1 ? words_of("%s", tr("The ball")) : words_of(tr("Ball %d"), ball + 1);
}

// Rounded down, so that a ball that is too slow never seems fast enough.
static double shown_speed(double speed) {
    return floor(10 * speed) / 10;
}

// Whether a floating beacon is missed more by its height than on the map.
static bool passes_under_or_over(const Miss *miss) {
    const Approach *approach = &miss->approach;
    return approach->floats && vec2_distance(vec3_on_map(approach->from), vec3_on_map(approach->to)) <
                                   fabs(approach->from.y - approach->to.y);
}

static Words door_sentence(const Miss *miss, const char *ball) {
    if (miss->late > 0)
        return words_of(tr("%s reaches the door %.1f s after it shuts."), ball, greater(miss->late, 0.1));
    if (miss->late < 0)
        return words_of(tr("%s reaches the door %.1f s before it opens."), ball, greater(-miss->late, 0.1));
    return words_of(tr("%s runs into a shut door."), ball);
}

static Words miss_sentence(const Miss *miss, const char *ball) {
    Words gap = length_words(miss->approach.gap);
    if (passes_under_or_over(miss))
        return words_of(miss->approach.from.y < miss->approach.to.y ? tr("%s passes %s under a beacon.")
                                                                    : tr("%s passes %s over a beacon."),
                        ball, gap.text);
    switch (miss->kind) {
    case MISS_BEACON:
        return words_of(tr("%s misses a beacon by %s."), ball, gap.text);
    case MISS_GUARD:
        return words_of(tr("%s misses a guard by %s."), ball, gap.text);
    case MISS_BLAST:
        return words_of(tr("A blast falls %s short of a guard."), gap.text);
    case MISS_SWITCH:
        return words_of(tr("%s misses the switch by %s."), ball, gap.text);
    case MISS_PIPE:
        return words_of(tr("%s misses the pipe by %s."), ball, gap.text);
    case MISS_CUP_TOO_FAST:
        if (miss->approach.speed > miss->drop_speed)
            return words_of(tr("%s skips the cup at %.1f m/s, and drops only under %.1f."), ball, miss->approach.speed,
                            miss->drop_speed);
        return words_of(tr("%s skips the rim at %.1f m/s: aim nearer the middle, or slow it."), ball,
                        miss->approach.speed);
    case MISS_CUP_FLOWN:
        return words_of(tr("%s flies over the cup, and must roll in."), ball);
    case MISS_CUP_SHUT:
        return words_of(tr("%s reaches the cup while it is still shut."), ball);
    case MISS_DOOR:
        return door_sentence(miss, ball);
    default:
        return words_of(tr("%s misses the cup by %s."), ball, gap.text);
    }
}

// For a goal that the ball is lost before it gets to.
static Words shortfall_sentence(const Miss *miss) {
    Words gap = length_words(miss->approach.gap);
    switch (miss->kind) {
    case MISS_BEACON:
        return words_of(tr("It comes within %s of a beacon."), gap.text);
    case MISS_GUARD:
        return words_of(tr("It comes within %s of a guard."), gap.text);
    case MISS_CUP:
        return words_of(tr("It comes within %s of the cup."), gap.text);
    default:
        return (Words){""};
    }
}

// With no `ball`, it follows a sentence about the same one.
static Words loss_sentence(const Fault *fault, const char *ball) {
    double speed = shown_speed(fault->bite.speed);
    switch (fault->outcome) {
    case OUTCOME_FELL:
        return ball ? words_of(tr("%s falls off the island."), ball) : words_of("%s", tr("Then it falls off."));
    case OUTCOME_DROWNED:
        if (fault->water_is_lava)
            return ball ? words_of(tr("%s is lost in the lava."), ball)
                        : words_of("%s", tr("Then it is lost in the lava."));
        return ball ? words_of(tr("%s is lost in the water."), ball)
                    : words_of("%s", tr("Then it is lost in the water."));
    case OUTCOME_EATEN:
        return ball ? words_of(tr("%s is eaten: it has %.1f m/s, and that blob pops at %.1f."), ball, speed,
                               fault->bite.toughness)
                    : words_of(tr("Then it is eaten, at %.1f m/s."), speed);
    case OUTCOME_TIMEOUT:
        return ball ? words_of(tr("%s runs out of time: this hole allows %g s."), ball, fault->time_limit)
                    : words_of(tr("Then its %g s run out."), fault->time_limit);
    default:
        return ball ? words_of(tr("%s comes to a stop."), ball) : words_of("%s", tr("Then it stops."));
    }
}

Words fault_sentences(const Fault *fault, int ball_count) {
    if (fault->outcome == OUTCOME_NONE)
        return words_of("%s", tr("Working out the roll…"));
    if (fault->outcome == OUTCOME_HOLED)
        return words_of("%s", tr("This ground wins. Roll!"));
    if (fault->outcome == OUTCOME_OVERDRAWN)
        return words_of(tr("In the cup, but %.1f over the budget. Spend less, or take coins."), fault->debt);
    Words lost_ball = ball_name(fault->ball, ball_count);
    if (fault->miss_first) {
        int ball = fault->miss.approach.ball;
        return words_of("%s %s", miss_sentence(&fault->miss, ball_name(ball, ball_count).text).text,
                        loss_sentence(fault, ball == fault->ball ? NULL : lost_ball.text).text);
    }
    Words loss = loss_sentence(fault, lost_ball.text);
    if (fault->miss.kind == MISS_NONE)
        return loss;
    return words_of("%s %s", loss.text, shortfall_sentence(&fault->miss).text);
}

Words fault_miss_label(const Miss *miss) {
    Words gap = length_words(miss->approach.gap);
    if (passes_under_or_over(miss))
        return words_of(miss->approach.from.y < miss->approach.to.y ? tr("%s too low") : tr("%s too high"), gap.text);
    switch (miss->kind) {
    case MISS_CUP_TOO_FAST:
        return words_of(tr("skips at %.1f m/s"), miss->approach.speed);
    case MISS_BLAST:
        return words_of(tr("blast %s short"), gap.text);
    case MISS_CUP_FLOWN:
        return words_of("%s", tr("flies over"));
    case MISS_CUP_SHUT:
    case MISS_DOOR:
        return words_of("%s", tr("shut"));
    default:
        return words_of(tr("misses by %s"), gap.text);
    }
}

Words fault_loss_label(const Fault *fault) {
    static const char *const LABELS[] = {
        [OUTCOME_NONE] = TRANSLATABLE("rolls on"),         [OUTCOME_HOLED] = TRANSLATABLE("drops"),
        [OUTCOME_OVERDRAWN] = TRANSLATABLE("over budget"), [OUTCOME_STOPPED] = TRANSLATABLE("stops"),
        [OUTCOME_FELL] = TRANSLATABLE("falls off"),        [OUTCOME_DROWNED] = TRANSLATABLE("in the water"),
        [OUTCOME_EATEN] = TRANSLATABLE("eaten"),           [OUTCOME_TIMEOUT] = TRANSLATABLE("out of time")};
    static_assert(COUNT_OF(LABELS) == OUTCOME_COUNT, "every outcome has a label");
    if (fault->outcome == OUTCOME_EATEN)
        return words_of(tr("eaten at %.1f m/s"), shown_speed(fault->bite.speed));
    if (fault->outcome == OUTCOME_DROWNED && fault->water_is_lava)
        return words_of("%s", tr("in the lava"));
    return words_of("%s", tr(LABELS[fault->outcome]));
}
