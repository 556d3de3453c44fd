<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { keyNames, SHORTCUTS } from './shortcuts';

  let { open = $bindable() }: { open: boolean } = $props();
</script>

<Dialog bind:open title="Keyboard shortcuts" size="wide">
  <div class="groups">
    {#each Object.entries(SHORTCUTS) as [group, shortcuts] (group)}
      <section>
        <h3 class="eyebrow">{group}</h3>
        <dl>
          {#each shortcuts as { keys, does } (keys)}
            <div class="row">
              <dt class="grow">{does}</dt>
              <dd>
                {#each keyNames(keys) as key (key)}<kbd>{key}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 20px 40px;
  }
  .row {
    height: 30px;
    border-bottom: 1px solid var(--line);
  }
  dd {
    display: flex;
    gap: 3px;
  }
</style>
