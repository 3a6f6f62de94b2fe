/** For the plain form. With JavaScript each file is a request of its own. */
export const MAX_FILES_A_FORM = 50;

export const OUTCOMES = ["attached", "repeated", "waiting", "failed"] as const;

/** What became of one of many uploaded files. */
export interface FileResult {
  name: string;
  outcome: (typeof OUTCOMES)[number];
  text: string;
  /** The request ended without a result for this file. */
  wasCutOff?: true;
}

/** Action data from the form without JavaScript. */
export interface PostedFiles {
  results: FileResult[];
  notice: string | null;
}
