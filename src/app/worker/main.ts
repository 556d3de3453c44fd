import '../platform/no-eval';
import { expose } from 'comlink';
import { api } from './api';
import { connect } from './session';
import { loadToolkit } from './toolkit';

expose({ ...api, connect });
// Started now, while the page is still copying the capture. A failure is told to whoever needs it.
loadToolkit().catch(() => undefined);
