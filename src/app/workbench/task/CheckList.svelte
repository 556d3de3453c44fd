<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { getBench } from '../bench.svelte';
  import { keyOf, moved } from '../cards';
  import CheckCard from './CheckCard.svelte';

  const { editor } = getBench();
  let dragged = $state<number>();
  let over = $state<number>();

  function start(event: DragEvent, index: number): void {
    // Selected text in a form can be dragged too.
    if (!(event.target instanceof HTMLElement && event.target.draggable)) return;
    event.dataTransfer?.setData('application/x-checksmith-card', String(index));
    dragged = index;
  }

  function hover(event: DragEvent, index: number): void {
    if (dragged === undefined) return;
    event.preventDefault();
    over = index;
  }

  function drop(event: DragEvent, index: number): void {
    if (dragged === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (dragged !== index) editor.setCards(moved(editor.cards, dragged, index));
    dragged = over = undefined;
  }
</script>

<ol aria-label="Checks">
  {#each editor.cards as card, index (keyOf(card.check))}
    {const { goal } = $derived(card.check)}
    <li
      class={{
        grouped: goal,
        above: over === index && dragged! > index,
        below: over === index && dragged! < index,
      }}
      ondragstart={(event) => start(event, index)}
      ondragover={(event) => hover(event, index)}
      ondrop={(event) => drop(event, index)}
      ondragend={() => (dragged = over = undefined)}
    >
      {#if goal !== editor.cards[index - 1]?.check.goal}
        <p class="row muted small" title={goal && 'These checks earn progress only together'}>
          {#if goal}<Flag size={12} /><span class="truncate">{goal}</span>{/if}
        </p>
      {/if}
      <CheckCard {card} {index} />
    </li>
  {/each}
</ol>

<style>
  li {
    padding: 3px 0;
  }
  p {
    gap: 6px;
    padding: 6px 4px 4px;
  }
  .grouped > :global([data-card]) {
    position: relative;
  }
  .grouped > :global([data-card])::before {
    position: absolute;
    inset: -4px auto -4px -8px;
    border-left: 2px solid var(--line-strong);
    content: '';
  }
  .above {
    box-shadow: 0 -2px var(--accent);
  }
  .below {
    box-shadow: 0 2px var(--accent);
  }
</style>
