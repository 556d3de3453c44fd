<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Reader } from '../../engine/task/running';
  import Choice from '../forms/Choice.svelte';
  import { COMMAND, NUMBER, OPTIONAL_TEXT, TEXT } from '../forms/codecs';
  import { freeName, patched, unlessEmpty, type TaskProps } from '../forms/edit';
  import Item from '../forms/Item.svelte';
  import Section from '../forms/Section.svelte';
  import TypedField from '../forms/TypedField.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { SetupFacts } from '../worker/setup';
  import { withReader } from './reader-edits';
  import RecordAnswers from './RecordAnswers.svelte';

  const TONES = { unproved: 'warn', failed: 'bad', recorded: 'good' } as const;

  let { task, onchange, facts }: TaskProps & { facts: SetupFacts | undefined } = $props();

  const readers = $derived(task.readers ?? []);

  function add(): void {
    const id = freeName(
      'reader',
      readers.map((reader) => reader.id),
    );
    const reader: Reader = {
      id,
      file: facts?.files[0] ?? '',
      argv: ['sed', 's/^/REA /', '{file}'],
      output: 'lines',
    };
    onchange({ ...task, readers: [...readers, reader] });
  }

  function change(index: number, patch: Partial<Reader>): void {
    onchange(
      withReader(task, index, patched(readers[index]!, patch)),
      `readers/${index}/${Object.keys(patch)}`,
    );
  }
</script>

<Section
  title="Readers"
  about="A command that reads a file that Checksmith cannot, such as a PDF. A check then names the reader."
>
  {#snippet action()}<Button size="small" icon={Plus} onclick={add}>Add a reader</Button>{/snippet}
  {#each readers as reader, index (index)}
    {const proof = $derived(facts?.readers[index])}
    <Item
      title="Reader {index + 1}"
      onremove={() => onchange(patched(task, { readers: unlessEmpty(readers.toSpliced(index, 1)) }))}
    >
      {#snippet beside()}
        {#if proof}<Badge tone={TONES[proof.status]}>{proof.status}</Badge>{/if}
      {/snippet}
      <div class="columns">
        <TypedField label="Id" mono codec={TEXT} value={reader.id} onchange={(id) => change(index, { id })} />
        <Choice
          label="It prints"
          options={{ lines: 'Lines', json: 'JSON' }}
          value={reader.output}
          onchange={(output) => change(index, { output })}
        />
      </div>
      <TypedField
        label="File"
        mono
        codec={TEXT}
        value={reader.file}
        suggestions={facts?.files}
        onchange={(file) => change(index, { file })}
      />
      <TypedField
        label="Command"
        hint={'{file} becomes a private copy of the file. Only printed lines that start with “REA ” count.'}
        mono
        multiline
        codec={COMMAND}
        value={reader.argv}
        onchange={(argv) => change(index, { argv })}
      />
      <Disclosure summary="Input, time limit and display" open={reader.stdin !== undefined}>
        <div class="stack">
          <TypedField
            label="Standard input"
            mono
            multiline
            codec={OPTIONAL_TEXT}
            value={reader.stdin}
            onchange={(stdin) => change(index, { stdin })}
          />
          <TypedField
            label="Time limit in seconds"
            placeholder="60"
            codec={NUMBER}
            value={reader.timeout_s}
            onchange={(timeout_s) => change(index, { timeout_s })}
          />
          <Switch
            label="It needs a display"
            checked={!!reader.display}
            onchange={(on) => change(index, { display: on || undefined })}
          />
        </div>
      </Disclosure>
      {#if proof?.printed !== undefined}
        <Disclosure summary="What it printed at the end" open={proof.status === 'failed'}>
          <pre>{proof.printed}</pre>
        </Disclosure>
      {/if}
    </Item>
  {/each}
  {#if facts?.readers.some(({ status }) => status !== 'recorded')}<RecordAnswers {task} />{/if}
</Section>

<style>
  pre {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
