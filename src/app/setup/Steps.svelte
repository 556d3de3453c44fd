<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Step } from '../../engine/task/running';
  import { COMMAND, TEXT, WORDS } from '../forms/codecs';
  import { patched, unlessEmpty, type TaskProps } from '../forms/edit';
  import Item from '../forms/Item.svelte';
  import Section from '../forms/Section.svelte';
  import TypedField from '../forms/TypedField.svelte';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import { moved } from '../workbench/cards';
  import type { SetupFacts } from '../worker/setup';

  const TITLES = {
    launch: 'Launch the application',
    open: 'Open a document',
    keys: 'Press keys',
    command: 'Run a command',
    quit: 'Quit the application',
  };
  const PHASES = {
    start: {
      title: 'Start steps',
      about: 'Run before the agent starts. One that fails is an error, not a miss.',
    },
    finish: { title: 'Finish steps', about: 'Run before grading, such as pressing Ctrl+S for the agent.' },
  };

  let {
    phase,
    task,
    onchange,
    facts,
  }: TaskProps & { phase: 'start' | 'finish'; facts: SetupFacts | undefined } = $props();

  const steps = $derived(task[phase] ?? (phase === 'start' ? facts?.defaultStart : undefined) ?? []);
  const fresh: Step[] = $derived([
    { kind: 'launch' },
    { kind: 'open', file: facts?.files[0] ?? '' },
    { kind: 'keys', keys: ['ctrl+s'] },
    { kind: 'command', argv: ['sleep', '1'] },
    { kind: 'quit' },
  ]);

  /** An empty list of start steps stays, since leaving it out would bring the usual ones back. */
  function set(next: Step[], field?: string): void {
    onchange(patched(task, { [phase]: phase === 'start' ? next : unlessEmpty(next) }), field);
  }

  function replace(index: number, step: Step): void {
    set(steps.with(index, patched(step, {})), `${phase}/${index}`);
  }
</script>

<Section {...PHASES[phase]}>
  {#snippet action()}
    <Menu
      size="small"
      icon={Plus}
      items={fresh.map((step) => ({ label: TITLES[step.kind], onselect: () => set([...steps, step]) }))}
    >
      Add a {phase} step
    </Menu>
  {/snippet}
  {#each steps as step, index (index)}
    <Item title="{index + 1}. {TITLES[step.kind]}" onremove={() => set(steps.toSpliced(index, 1))}>
      {#snippet beside()}
        {#if index > 0}
          <Button
            size="small"
            variant="ghost"
            icon={ArrowUp}
            label="Move up"
            onclick={() => set(moved(steps, index, index - 1))}
          />
        {/if}
      {/snippet}
      {#if step.kind === 'open'}
        <TypedField
          label="File"
          mono
          codec={TEXT}
          value={step.file}
          suggestions={facts?.files}
          onchange={(file) => replace(index, { ...step, file })}
        />
      {:else if step.kind === 'keys'}
        <TypedField
          label="Keys"
          hint="As xdotool spells them, with spaces between: ctrl+s Return"
          mono
          codec={WORDS}
          value={step.keys}
          onchange={(keys) => replace(index, { ...step, keys })}
        />
      {:else if step.kind === 'command'}
        <TypedField
          label="Command"
          mono
          codec={COMMAND}
          value={step.argv}
          onchange={(argv) => replace(index, { ...step, argv })}
        />
      {:else if step.kind === 'launch'}
        <TypedField
          label="Command"
          placeholder={COMMAND.print(facts?.application.launch ?? [])}
          mono
          codec={COMMAND}
          value={step.argv ?? []}
          onchange={(argv) => replace(index, { ...step, argv: unlessEmpty(argv) })}
        />
      {/if}
    </Item>
  {/each}
</Section>
