<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { ROLES, type Identity, type Role } from '../../../engine/capture/types';
  import { engine } from '../../platform/engine.svelte';
  import { project } from '../../platform/project.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import { plural } from '../../ui/plural';
  import type { Overview } from '../../worker/overview';
  import { getBench } from '../bench.svelte';
  import FilePath from '../FilePath.svelte';
  import { Query } from '../query.svelte';
  import OwnedPaths from './OwnedPaths.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import { ROLE_WORDS } from './roles';

  const IDENTITY: Record<keyof Identity, string> = { home: 'Home', user: 'User', host: 'Host' };

  let { overview }: { overview: Overview } = $props();
  const bench = getBench();
  const options = $derived(project.ref?.options ?? {});
  let search = $state('');
  let renaming = $state<string>();
  const files = new Query(
    () => project.ref && { ref: project.ref, search },
    (question) => engine.listFiles(question.ref, question.search),
  );
</script>

<div class="stack sections">
  <OwnedPaths paths={overview.ownedPaths} />
  <section class="stack">
    <div class="row">
      <h3 class="grow">Roles</h3>
      {#if options.roles}
        <button class="link small" onclick={() => project.setOptions({ roles: undefined })}>
          Infer them again
        </button>
      {/if}
    </div>
    <p class="muted small">Documents are checked and guarded. Every other file may differ.</p>
    <input type="search" aria-label="Find a file" placeholder="Find a file" bind:value={search} />
    <ul>
      {#each files.answer?.files ?? [] as { path, role, changed, owned } (path)}
        <li class="row">
          <button
            class="row grow"
            disabled={!owned}
            onclick={() => (bench.viewing = { file: path, state: 'end' })}
          >
            <FilePath {path} />
          </button>
          {#if changed}<Badge tone="accent">changed</Badge>{/if}
          <Button
            variant="ghost"
            size="small"
            icon={Pencil}
            label="Rename {path}"
            onclick={() => (renaming = path)}
          />
          <select
            aria-label="Role of {path}"
            value={role}
            onchange={(event) =>
              project.setOptions({ roles: { ...options.roles, [path]: event.currentTarget.value as Role } })}
          >
            {#each ROLES as option (option)}<option value={option}>{ROLE_WORDS[option]}</option>{/each}
          </select>
        </li>
      {/each}
    </ul>
    {#if files.answer?.more}<p class="muted small">
        Search to see {plural(files.answer.more, 'more file')}.
      </p>{/if}
  </section>
  <section class="stack">
    <h3>The recording machine</h3>
    <p class="muted small">These are scrubbed from the files that ship.</p>
    <div class="identity">
      {#each Object.entries(IDENTITY) as [key, label] (key)}
        <Field {label}>
          {#snippet children(control)}
            <input
              {...control}
              placeholder="none found"
              value={overview.identity[key as keyof Identity] ?? ''}
              onchange={(event) =>
                project.setOptions({
                  identity: { ...options.identity, [key]: event.currentTarget.value.trim() || null },
                })}
            />
          {/snippet}
        </Field>
      {/each}
    </div>
  </section>
</div>

{#if renaming}<RenameDialog path={renaming} onclose={() => (renaming = undefined)} />{/if}

<style>
  .sections {
    gap: 18px;
    padding: 12px 14px;
  }
  section {
    gap: 6px;
  }
  li {
    height: 30px;
  }
  li button {
    height: 24px;
  }
  li button:disabled {
    cursor: default;
  }
  select {
    width: 132px;
    min-height: 24px;
    padding: 0 22px 0 7px;
    font-size: var(--small);
  }
  .identity {
    display: grid;
    grid-template-columns: 3fr 2fr 2fr;
    gap: 8px;
  }
</style>
