import type { HomeViews } from '../capture/types';
import type { LensName } from '../formats/lens';
import { kindFault } from '../formats/named-kind';
import { failed, Stop, undecided } from './outcome';
import type { GradeInput, Reference } from './types';

export function requireReference({ reference }: GradeInput): Reference {
  if (!reference) throw new Stop(undecided('the recording to compare with is not at hand'));
  return reference;
}

/** What a lens gives for a file. Stops the check when it gives nothing. */
export function requireView<View>(views: HomeViews, path: string, lens: LensName): View {
  const opened = views.open(path, lens);
  if (opened.kind === 'view') return opened.value as View;
  if (opened.kind === 'absent') throw new Stop(failed(`${path} is not there`));
  const reason = `${path} cannot be read: ${opened.reason}`;
  throw new Stop(opened.undecided ? undecided(reason) : failed(reason));
}

/** The same for a file that the agent made, which must also be of the kind that its name says. */
export function requireMade<View>(views: HomeViews, path: string, lens: LensName): View {
  const file = views.parsed(path);
  const fault = file && kindFault(file);
  if (fault) throw new Stop(failed(fault));
  return requireView(views, path, lens);
}

export function viewIfAny<View>(views: HomeViews, path: string, lens: LensName): View | undefined {
  const opened = views.open(path, lens);
  return opened.kind === 'view' ? (opened.value as View) : undefined;
}
