import { gradeAnswer } from './grade-answer';

/** Empty in a verifier whose task asks no question, so that the reading of replies is left out of it. */
export const ANSWERS: { grade?: typeof gradeAnswer } = { grade: gradeAnswer };
