import '../platform/no-eval';
import { expose } from 'comlink';
import { withPlainErrors } from '../platform/plain-errors';
import { api } from './api';
import { connect } from './session';

expose({ ...withPlainErrors(api), connect });
