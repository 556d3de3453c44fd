import { attemptLayer, attemptName } from './attempts';
import * as exporting from './export';
import { fileMove, stateMove } from './moves';
import * as review from './review';
import { answersLayer, screenshots, setupFacts } from './setup';
import { previewInstances, suiteFacts, withoutParameter, withParameter } from './suite';
import * as transfer from './transfer';
import * as workbench from './workbench-api';

/** Everything that the page can call in the worker. */
export const api = {
  ...transfer,
  ...exporting,
  ...workbench,
  ...review,
  attemptLayer,
  attemptName,
  fileMove,
  stateMove,
  answersLayer,
  screenshots,
  setupFacts,
  previewInstances,
  suiteFacts,
  withParameter,
  withoutParameter,
};
