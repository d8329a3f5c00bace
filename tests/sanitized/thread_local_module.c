// Stands for a graphics driver: a library that is loaded late, and has a variable for each thread.
void *thread_variable(void);

void *thread_variable(void) {
    static _Thread_local char variable[8];
    return variable;
}
