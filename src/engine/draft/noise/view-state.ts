import { onTheWay } from '../places/places';
import { isViewSetting, namesViewState } from '../../base/names';
import type { NoiseRule } from './rule';

export const VIEW_STATE_RULES: readonly NoiseRule[] = [
  {
    name: 'view-name',
    kind: 'view_state',
    reason: 'It records how the document was viewed or saved, not what it holds.',
    applies: ({ part, key, place }) =>
      (part === 'attribute' && namesViewState(key)) || onTheWay(place, ({ label }) => namesViewState(label)),
  },
  {
    name: 'view-setting',
    kind: 'view_state',
    reason: 'It is a setting of the window or of a panel.',
    applies: ({ place }) =>
      onTheWay(
        place,
        ({ label, titles }) => titles.some(isViewSetting) || (label.includes('/') && isViewSetting(label)),
      ),
  },
  {
    name: 'rendered-preview',
    kind: 'view_state',
    reason: 'It is a preview that the application draws as it saves.',
    applies: ({ part, key }) => part === 'entry' && /thumbnail|preview|mergedimage|layout-cache/i.test(key),
  },
];
