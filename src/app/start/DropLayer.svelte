<script lang="ts">
  import { preload } from '../platform/preload';
  import { project } from '../platform/project.svelte';
  import { openRuns } from '../review/reviewing.svelte';
  import { openAttempts, type Label } from './attempts';
  import { takeDrop } from './listing';
  import { open } from './open';

  /** Entering a child fires before leaving its parent, so only a count tells when the drag has left. */
  let depth = $state(0);
  /** The `data-drop-as` element under the pointer. */
  let zone = $state.raw<HTMLElement | null>(null);

  $effect(() => {
    const marked = zone;
    marked?.toggleAttribute('data-drop-over', true);
    return () => marked?.removeAttribute('data-drop-over');
  });

  function forFiles(handle: (event: DragEvent) => void): (event: DragEvent) => void {
    return (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      zone = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-drop-as]') : null;
      handle(event);
    };
  }

  function leave(): void {
    depth = Math.max(0, depth - 1);
    if (depth === 0) zone = null;
  }

  function drop(event: DragEvent): void {
    const list = takeDrop(event.dataTransfer!);
    const label = zone?.dataset.dropAs as Label | 'runs' | undefined;
    [depth, zone] = [0, null];
    void (label === 'runs' ? openRuns(list) : label ? openAttempts(list, label) : open(list));
  }
</script>

<svelte:window
  ondragenter={forFiles(() => depth++)}
  ondragover={forFiles(preload)}
  ondragleave={forFiles(leave)}
  ondrop={forFiles(drop)}
/>

<div class={{ over: depth > 0 && !zone }} data-takes-drops>
  <p>{project.isOpen ? 'Drop a capture, an attempt, a folder of runs or a task file' : 'Drop to open'}</p>
</div>

<style>
  div {
    position: fixed;
    inset: 6px;
    z-index: 50;
    display: none;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-soft), transparent 45%);
    pointer-events: none;
  }
  .over {
    display: grid;
  }
  p {
    padding: 10px 20px;
    border-radius: 22px;
    background: var(--accent-fill);
    box-shadow: var(--shadow-float);
    color: var(--on-accent);
    font-size: var(--large);
    font-weight: 600;
  }
</style>
