<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Check } from '../../../engine/task/schema';
  import { project } from '../../platform/project.svelte';
  import PromptTools from '../../suite/PromptTools.svelte';
  import Field from '../../ui/Field.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { getBench } from '../bench.svelte';
  import { withFreeId } from '../cards';
  import { KINDS } from '../forms/kinds';
  import { newCheck } from '../forms/new-check';
  import { insertCard } from '../redraft';
  import CheckList from './CheckList.svelte';
  import DraftOffer from './DraftOffer.svelte';
  import Policy from './Policy.svelte';
  import Questions from './Questions.svelte';

  const PORTABLE_NAME = /^(?=.{1,63}$)[a-z0-9]+(-[a-z0-9]+)*$/;

  const bench = getBench();
  const { editor } = bench;
  const task = $derived(editor.task);
  let textarea = $state<HTMLTextAreaElement>();
  const nameError = $derived.by(() => {
    if (!PORTABLE_NAME.test(task.name)) return 'Use up to 63 lowercase letters, digits and single hyphens.';
    const isShared = project.taskNames.filter((name) => name === task.name).length > 1;
    return isShared ? 'Another task has this name, and a dataset would leave one of them out.' : undefined;
  });

  const kinds = Object.entries(KINDS).map(([kind, { label, group }], index, all) => ({
    label,
    heading: group === all[index - 1]?.[1].group ? undefined : group,
    onselect: () => add(kind as Check['kind']),
  }));

  function add(kind: Check['kind']): void {
    const file = bench.fileAtHand;
    const check = withFreeId(
      newCheck(kind, { file, lens: bench.changes.find((it) => it.file === file)?.lens }),
      editor.cards,
    );
    const cards = [...editor.cards];
    insertCard(cards, check);
    editor.setCards(cards);
    void bench.showCard(check, 'open');
  }
</script>

<div class="stack" data-edits-task>
  <Field label="Name" error={nameError}>
    {#snippet children(control)}
      <input
        {...control}
        autocomplete="off"
        spellcheck="false"
        value={task.name}
        oninput={(event) => editor.change({ ...task, name: event.currentTarget.value }, 'name')}
      />
    {/snippet}
  </Field>
  <Field
    label="Prompt"
    hint={task.prompt.trim() ? undefined : 'The checks are redrafted to fit what you ask for.'}
  >
    {#snippet children(control)}
      <textarea
        {...control}
        aria-keyshortcuts="P"
        placeholder="What should the agent do? Say which application, file and values."
        bind:this={textarea}
        value={task.prompt}
        oninput={(event) => editor.change({ ...task, prompt: event.currentTarget.value }, 'prompt')}
      ></textarea>
    {/snippet}
  </Field>
  {#if textarea && task.prompt.trim()}
    <div class="tools">
      <PromptTools {task} {textarea} />
    </div>
  {/if}
  <Questions />
  <DraftOffer />
  <div>
    <div class="row heading">
      <h3 class="grow">Checks <span class="muted">{task.checks.length}</span></h3>
      <Menu size="small" icon={Plus} aria-keyshortcuts="A" items={kinds}>Add a check</Menu>
    </div>
    <CheckList />
    {#if editor.cards.length === 0}
      <p class="muted empty">No checks yet. Click a value in the document, or add one here.</p>
    {/if}
  </div>
  <Policy />
</div>

<style>
  .stack {
    padding: 12px 14px 24px;
  }
  textarea {
    min-height: 66px;
    max-height: 220px;
  }
  .tools {
    margin-block: -6px;
  }
  .heading {
    margin: 4px 0;
  }
  h3 span {
    margin-left: 2px;
    font-weight: normal;
  }
  .empty {
    padding: 20px;
    border: 1px dashed var(--line-strong);
    border-radius: 8px;
    text-align: center;
  }
</style>
