import { layoutCommands } from '../seed-layout';
import { SHIPPED_HOME } from '../../capture/scrub';
import { asciiJson } from '../files';
import { packagesOf } from '../packages';
import type { PackedTask } from '../packed-task';

export const TOOLS_FOLDER = '/opt/checksmith';

const DESKTOP = [
  'xvfb',
  'openbox',
  'dbus-x11',
  'x11-utils',
  'scrot',
  'fonts-dejavu-core',
  'adwaita-icon-theme',
];

/** What Harbor's screen agent, computer-1, runs: `pgrep`, `curl`, `cwebp`, and `import` and `convert`. */
const FOR_SCREEN_AGENT = ['procps', 'curl', 'webp', 'imagemagick'];
/** computer-1's default size, in which it tells the model to click. */
const SCREEN = '1024x900x24';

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
    `    ${[...packagesOf(packed), ...DESKTOP, ...FOR_SCREEN_AGENT].join(' ')} \\`,
    ' && rm -rf /var/lib/apt/lists/*',
    `RUN useradd --create-home --uid ${USER_ID} user && mkdir -m 700 /tests`,
    `COPY start.sh chromium.sh steps.mjs ${TOOLS_FOLDER}/`,
    `RUN if [ -e /usr/bin/chromium ]; then mv /usr/bin/chromium /usr/bin/chromium.real; fi \\`,
    ` && ln -s ${TOOLS_FOLDER}/chromium.sh /usr/bin/chromium`,
    '# A window opens at the size of the screen, so that all of it can be reached.',
    `RUN sed -i 's|</applications>|<application type="normal"><maximized>yes</maximized></application>&|' /etc/xdg/openbox/rc.xml`,
    ...(packed.seed.length > 0 ? [`COPY seed/ ${SHIPPED_HOME}/`] : []),
    `RUN ${asciiJson(['mkdir', '-p', ...folders])}`,
    ...layoutCommands(packed.layout, SHIPPED_HOME).map((command) => `RUN ${asciiJson(command)}`),
    `RUN chown -R user:user ${SHIPPED_HOME} && chmod 755 ${TOOLS_FOLDER}/*`,
    'ENV DISPLAY=:1 LANG=C.UTF-8',
    `WORKDIR ${SHIPPED_HOME}`,
    '',
  ].join('\n');
}

export const BROWSER_STAND_IN = `#!/bin/sh
# computer-1 always starts a Chromium of its own, and waits for its port. It has no setting against that, so this
# answers in its place and opens no window. Any other caller gets the real one, if the task installs it.
case " $* " in
  *" --user-data-dir=/tmp/computer_1_runtime/"*)
    exec node -e "require('http').createServer((_, reply) => reply.end('{}')).listen(9222, '127.0.0.1')" chromium ;;
esac
exec /usr/bin/chromium.real "$@"
`;

export const START_SCRIPT = `#!/bin/sh
# Brings up the desktop and runs the start steps, once. Harbor runs this as root before the agent.
set -e
[ ! -e /run/checksmith-started ] || exit 0

# Harbor leaves these open to every user, and the reward is written there.
mkdir -p /logs/verifier /logs/agent
chmod go-w /logs /logs/verifier
# Harbor drops a health check's output, and keeps this folder of a trial that fails.
exec >/logs/agent/start.log 2>&1

in_background() { setsid "$@" </dev/null >>/var/log/desktop.log 2>&1 & }
wait_for() {
  for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.1; done
  echo "The desktop did not start: $* keeps failing." >&2
  cat /var/log/desktop.log >&2
  exit 1
}
export DISPLAY=:1
as_user="${AS_USER}"

in_background Xvfb :1 -screen 0 ${SCREEN} -nolisten tcp -noreset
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
  '{"verdict":"pass"'*) score=1 ;;
  '{"verdict":"fail"'*) score=0 ;;
  *) exit 2 ;;
esac
partial=\${line#*'"reward":'}
printf '{"reward":%s,"partial_reward":%s}\\n' $score "\${partial%%,*}" >"$logs/verifier/reward.json"
echo $score >"$logs/verifier/reward.txt"
`;
}
