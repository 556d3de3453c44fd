import '../platform/no-eval';
import { expose } from 'comlink';
import { api } from './api';
import { connect } from './session';

expose({ ...api, connect });
