import '../platform/no-eval';
import { expose } from 'comlink';
import { api } from './api';
import { withPlainErrors } from './plain-errors';
import { connect } from './session';

expose({ ...withPlainErrors(api), connect });
