// The module that packaging/web/make_site.py makes.
export const START_BYTES: number;
/** For the files that are not in the first bundle. */
export const BUNDLE_OF_PATH: Record<string, string | undefined>;
