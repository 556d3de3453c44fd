<script lang="ts">
  import { engine } from '../../platform/engine.svelte';
  import { project } from '../../platform/project.svelte';
  import type { Overview } from '../../worker/overview';
  import type { Viewing } from '../../worker/viewer/types';
  import { getBench } from '../bench.svelte';
  import { Query } from '../query.svelte';
  import PickBar from './PickBar.svelte';
  import { Picker } from './picker.svelte';
  import Viewer from './Viewer.svelte';

  /** The workbench's document, in which a click makes a check. */
  let { overview }: { overview: Overview } = $props();
  const bench = getBench();
  const picker = new Picker(bench);

  const states = $derived(['seed', 'end', ...overview.attempts]);
  const firstFile = $derived(bench.fileAtHand);
  const isStale = $derived(!bench.viewing || !states.includes(bench.viewing.state));
  const viewing: Viewing | undefined = $derived(
    isStale ? (firstFile === undefined ? undefined : { file: firstFile, state: 'end' }) : bench.viewing,
  );
  const origin = $derived(
    bench.editor.checks.flatMap(
      (it) => (it.kind === 'picture_like' && it.file === viewing?.file && it.from) || [],
    )[0],
  );
  const freed = new Query(
    () =>
      bench.proof.question &&
      viewing && { ...bench.proof.question, file: viewing.file, state: viewing.state },
    ({ ref, task, file, state }) => engine.freedPlaces(ref, task, { file, state }),
  );
  const isFreedShown = $derived(
    freed.question?.file === viewing?.file && freed.question?.state === viewing?.state,
  );
</script>

<Viewer
  ref={project.ref}
  {viewing}
  files={overview.files}
  {states}
  changes={bench.changes}
  {origin}
  freed={isFreedShown ? freed.answer : undefined}
  onview={(next) => (bench.viewing = next)}
  onpick={(ref, source, spot) => picker.pick(ref, source, spot)}
>
  {#snippet footer(canClick)}
    <PickBar
      {picker}
      hint={canClick ? 'Click any value to check it.' : 'Switch to another view to check a value.'}
    />
  {/snippet}
</Viewer>
