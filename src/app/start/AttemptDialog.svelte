<script lang="ts">
  import { activity } from '../platform/activity.svelte';
  import { layerById } from '../platform/layers';
  import { project } from '../platform/project.svelte';
  import { reviewLayers } from '../review/reviewing.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { attemptQuestion } from './attempt-question.svelte';
  import { addAttempts, type Label } from './attempts';

  const layers = attemptQuestion.pending ?? [];
  const names = layers.map((id) => layerById(id).name).join(', ');

  function close(): void {
    attemptQuestion.pending = undefined;
  }

  function add(label: Label): void {
    close();
    void activity.run('Adding the attempt', (report) => addAttempts(layers, label, report));
  }

  function review(): void {
    close();
    void activity.run('Opening the runs', () => reviewLayers(layers));
  }
</script>

<Dialog bind:open={() => true, close} title="Add as an attempt?">
  <p>
    <strong>{names}</strong>
    {layers.length > 1 ? 'are not captures' : 'is not a capture'}: a capture holds <code>seed/</code> and
    <code>end/</code>. As an attempt at <strong>{project.capture?.name}</strong>, a right one must pass the
    checks, and a wrong one must fail them.
  </p>
  {#snippet footer()}
    <Button variant="ghost" onclick={close}>Cancel</Button>
    <Button onclick={review}>Review as {layers.length > 1 ? 'runs' : 'a run'}</Button>
    <Button onclick={() => add('wrong')}>Add as wrong</Button>
    <Button onclick={() => add('right')}>Add as right</Button>
  {/snippet}
</Dialog>
