import { SHIPPED_HOME } from '../../capture/scrub';
import { asciiJson } from '../files';
import { packagesOf } from '../packages';
import type { PackedTask } from '../packed-task';

export const TOOLS_FOLDER = '/opt/checksmith';
/** Where Harbor's own computer-use agent leaves its reply. */
export const REPLY_FILE = '/logs/agent/final_answer.txt';

const DESKTOP = [
  'xvfb',
  'openbox',
  'dbus-x11',
  'x11-utils',
  'scrot',
  'fonts-dejavu-core',
  'adwaita-icon-theme',
];

/** Debian has no use for this id, and neither has the host, whose user owns the mounted logs. */
const USER_ID = 24242;

const AS_USER = `runuser -u user -- env HOME=${SHIPPED_HOME} DISPLAY=:1 DBUS_SESSION_BUS_ADDRESS=unix:path=/tmp/session-bus`;

export function dockerfile(packed: PackedTask): string {
  const folders = ['', ...packed.folders].map((folder) => `${SHIPPED_HOME}/${folder}`);
  return [
    'FROM debian:bookworm-slim',
    ...(packed.application.package ? [] : ['# To fill in: add the package of the application to this list.']),
    'RUN apt-get update \\',
    ' && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \\',
    `    ${[...packagesOf(packed), ...DESKTOP].join(' ')} \\`,
    ' && rm -rf /var/lib/apt/lists/*',
    `RUN useradd --create-home --uid ${USER_ID} user && mkdir -m 700 /tests`,
    `COPY start.sh steps.mjs ${TOOLS_FOLDER}/`,
    ...(packed.seed.length > 0 ? [`COPY seed/ ${SHIPPED_HOME}/`] : []),
    `RUN ${asciiJson(['mkdir', '-p', ...folders])}`,
    `RUN chown -R user:user ${SHIPPED_HOME} && chmod 755 ${TOOLS_FOLDER}/*`,
    'ENV DISPLAY=:1 LANG=C.UTF-8',
    `WORKDIR ${SHIPPED_HOME}`,
    '',
  ].join('\n');
}

export const START_SCRIPT = `#!/bin/sh
# Brings up the desktop and runs the start steps, once. Harbor runs this as root before the agent.
set -e
[ ! -e /run/checksmith-started ] || exit 0

# Harbor leaves these open to every user, and the reward is written there.
mkdir -p /logs/verifier
chmod go-w /logs /logs/verifier

in_background() { setsid "$@" </dev/null >>/var/log/desktop.log 2>&1 & }
wait_for() {
  for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.1; done
  echo "The desktop did not start: $* keeps failing." >&2
  cat /var/log/desktop.log >&2
  exit 1
}
export DISPLAY=:1
as_user="${AS_USER}"

in_background Xvfb :1 -screen 0 1280x800x24 -nolisten tcp -noreset
wait_for xdpyinfo
in_background $as_user dbus-daemon --session --address=unix:path=/tmp/session-bus
wait_for test -S /tmp/session-bus
# A window that opens while Openbox is still starting stays hidden.
in_background $as_user openbox --startup 'touch /tmp/desktop-ready'
wait_for test -e /tmp/desktop-ready
$as_user node ${TOOLS_FOLDER}/steps.mjs start
touch /run/checksmith-started
`;

export function testScript({ steps }: PackedTask, gradesReply: boolean): string {
  const finish = `${AS_USER} \\\n  node ${TOOLS_FOLDER}/steps.mjs finish || exit 2\n`;
  const reply = `reply=$logs/agent/final_answer.txt\n[ -e "$reply" ] || reply=$logs/agent/trajectory.json\n`;
  return `#!/bin/sh
# Writes a reward only on a verdict. Harbor counts a trial without one as an error.
tests=$(dirname "$0")
logs=\${CHECKSMITH_LOGS:-/logs}
home=\${CHECKSMITH_HOME:-${SHIPPED_HOME}}

# Whatever the agent left here, or left running, earns nothing.
mkdir -p "$logs/verifier"
chmod go-w "$logs/verifier"
rm -rf "$logs/verifier/reward.txt" "$logs/verifier/reward.json" "$logs/verifier/verdict.json"
chmod go-rwx "$tests"

${steps.finish.length > 0 ? finish : ''}${gradesReply ? reply : ''}line=$(node "$tests/verifier.mjs" --home "$home" --settle${gradesReply ? ' --answer-file "$reply"' : ''})
printf '%s\\n' "$line" | tee "$logs/verifier/verdict.json"
case $line in
  '{"verdict":"pass"'*) echo 1 >"$logs/verifier/reward.txt" ;;
  '{"verdict":"fail"'*) echo 0 >"$logs/verifier/reward.txt" ;;
  *) exit 2 ;;
esac
`;
}
