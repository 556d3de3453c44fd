<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Question, QuestionOption } from '../../../engine/task/policy';
  import { reporting } from '../../platform/notices.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import { getBench } from '../bench.svelte';

  interface Props {
    question: Question;
    isAnswered: boolean;
    isUnfolded: boolean;
  }

  let { question, isAnswered, isUnfolded }: Props = $props();
  const bench = getBench();
  const { editor, drafts } = bench;
  const id = $props.id();
  const chosen = $derived(question.options.find((it) => it.id === question.chosen));
  const colour = $derived(/#[\da-f]{6}\b/i.exec(question.text)?.[0]);
  const Glyph = $derived(isAnswered ? CircleCheck : CircleHelp);
  const wordsFor = ({ add_to_prompt: words }: QuestionOption): string | undefined =>
    words && !editor.task.prompt.includes(words) ? words : undefined;

  /** The card stays unfolded while it still offers words for the prompt. */
  function choose(option: QuestionOption): Promise<void> {
    return reporting(async () => {
      await drafts.answer(question.id, option.id);
      bench.shownQuestion = wordsFor(option) ? question.id : undefined;
    });
  }

  function addToPrompt(words: string): Promise<void> {
    return reporting(async () => {
      if (!isAnswered) await drafts.answer(question.id, question.chosen);
      editor.addToPrompt(words);
      bench.shownQuestion = undefined;
    });
  }
</script>

<div
  class={['question', { open: isUnfolded && !isAnswered }]}
  role="group"
  aria-labelledby={id}
  data-question={question.id}
>
  <button
    class="head"
    aria-expanded={isUnfolded}
    onclick={() => (bench.shownQuestion = isUnfolded ? '' : question.id)}
  >
    <Glyph size={15} color="var(--{isAnswered ? 'good' : 'accent'})" />
    <span class="grow">
      <b {id}>{question.text}</b>
      {#if colour}<span class="swatch" style:background={colour}></span>{/if}
      {#if !isUnfolded}<span class="muted small answer">
          {isAnswered ? '' : 'For now: '}{chosen?.text}
        </span>{/if}
    </span>
  </button>
  {#if isUnfolded}
    <ul>
      {#each question.options as option (option.id)}
        {const isChosen = $derived(option === chosen)}
        {const words = $derived(isChosen && wordsFor(option))}
        <li class={{ chosen: isChosen && isAnswered }}>
          <label>
            <input type="radio" name={id} checked={isChosen && isAnswered} onclick={() => choose(option)} />
            <span class="grow">{option.text}</span>
            {#if isChosen && !isAnswered}<Badge>for now</Badge>{/if}
          </label>
          {#if option.example}
            <dl class="small">
              {#each ['accepts', 'rejects'] as const as side (side)}
                {#if option.example[side]}
                  <dt data-tone={side === 'accepts' ? 'good' : 'bad'}>{side}</dt>
                  <dd>{option.example[side]}</dd>
                {/if}
              {/each}
            </dl>
          {/if}
          {#if words}
            <div class="row words small">
              <q class="grow">{words}</q>
              <Button size="small" icon={Plus} onclick={() => addToPrompt(words)}>Add to the prompt</Button>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .question {
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    scroll-margin: 12px;
  }
  .open {
    border-color: var(--accent);
  }
  .head {
    display: flex;
    gap: 8px;
    width: 100%;
    padding: 8px 10px;
    border-radius: 8px;
  }
  .head > :global(svg) {
    margin-top: 2px;
  }
  b {
    font-weight: 550;
  }
  .swatch {
    display: inline-block;
    width: 12px;
    height: 12px;
    border-radius: 3px;
    outline: 1px solid var(--line-strong);
    vertical-align: -1px;
  }
  .answer {
    display: block;
  }
  ul {
    padding: 0 4px 4px;
  }
  li {
    padding: 5px 6px;
    border-radius: var(--radius);
  }
  li:hover {
    background: var(--sunken);
  }
  li.chosen {
    background: var(--accent-soft);
  }
  label {
    display: flex;
    align-items: start;
    gap: 9px;
    cursor: pointer;
  }
  input {
    margin: 3px 0 0 1px;
  }
  dl {
    display: grid;
    grid-template-columns: 46px minmax(0, 1fr);
    gap: 1px 8px;
    margin: 2px 0 0 23px;
  }
  dt {
    color: var(--tone);
  }
  dd {
    color: var(--muted);
    white-space: pre-wrap;
  }
  .words {
    margin: 4px 0 0 23px;
  }
  q {
    font-style: italic;
  }
</style>
