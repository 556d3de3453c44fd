<script lang="ts">
  import { baseName, folderOf } from '../../engine/base/home';

  let { path }: { path: string } = $props();
</script>

<span class="grow truncate" title={path}>
  <b>{baseName(path)}</b>
  <span class="muted small">{folderOf(path)}</span>
</span>

<style>
  b {
    margin-right: 3px;
    font-weight: 550;
  }
</style>
