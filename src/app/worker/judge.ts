import { expose } from 'comlink';
import { judgeQuestion, type JudgeEndpoint, type Judgement, type Pictures } from '../../engine/grade/judge';

// A worker of its own, started from a file: it alone is outside the page's security policy. It is handed only
// two screenshots and a question.
function ask(question: string, pictures: Pictures, endpoint: JudgeEndpoint): Promise<Judgement> {
  return judgeQuestion(question, pictures, endpoint, (url, options) =>
    fetch(url, { ...options, referrerPolicy: 'no-referrer' }),
  );
}

export type AskJudge = typeof ask;

expose(ask);
