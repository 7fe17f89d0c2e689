// What a running solution's processes are doing now, as the system tells it.
import { decode } from "../../lib/text.ts";

export interface Activity {
  /** Of all the processes, so far. */
  readonly cpuSeconds: number;
  /** Whether any is running, or is waiting for a processor or a disk. If not, they all sleep. */
  readonly busy: boolean;
  /** Whether a referee of ours is at work, so that they may be waiting for its reply. */
  readonly refereeBusy?: boolean;
  /** Of the largest. */
  readonly megabytes: number;
}

const BUSY_STATE = /^[RDU]/;
const TICKS_PER_SECOND = 100;
const PAGES_PER_MEGABYTE = 256;

/** Prints the stat line of each process in group $0, of each of their threads, and of each of ours. */
const LINUX_SCRIPT = `
processes=$(grep -ls ") . [0-9]* $0 " /proc/[0-9]*/stat)
[ -n "$processes" ] || exit
cat $processes
echo
for stat in $processes; do set -- "$@" "\${stat%stat}"task/*/stat; done
exec cat "$@" - /proc/$PPID/task/*/stat <<END

END`;

/** Of the group that `pid` leads. `undefined` if it has ended, or the system does not tell. */
export async function activityOf(pid: number): Promise<Activity | undefined> {
  // Linux's ps counts whole seconds only, and Deno reads /proc only with all permissions.
  const processes = Deno.build.os === "linux"
    ? fromProc(await shell(LINUX_SCRIPT, pid))
    : fromPs(await shell("ps -A -o pgid= -o state= -o time= -o rss=", pid), pid);
  if (processes.length === 0) return undefined;
  return {
    cpuSeconds: processes.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0),
    busy: processes.some(({ busy }) => busy),
    refereeBusy: processes[0].refereeBusy,
    megabytes: Math.max(...processes.map(({ megabytes }) => megabytes)),
  };
}

async function shell(script: string, pid: number): Promise<string> {
  const { stdout } = await new Deno.Command("/bin/sh", { args: ["-c", script, String(pid)] })
    .output();
  return decode(stdout);
}

function fromProc(text: string): Activity[] {
  // The fields after the name. proc(5) numbers the first of them 3.
  const [processes, threads = []] = text.split("\n\n").map((part) =>
    part.split("\n").filter(Boolean).map((line) => line.slice(line.lastIndexOf(")") + 2).split(" "))
  );
  const refereeBusy = /\(worker-\d+\) R/.test(text);
  const busy = threads.some(([state]) => BUSY_STATE.test(state));
  return processes.map((fields) => {
    const [user, system, childUser, childSystem] = fields.slice(11, 15).map(Number);
    const cpuSeconds = (user + system + childUser + childSystem) / TICKS_PER_SECOND;
    return { cpuSeconds, busy, refereeBusy, megabytes: Number(fields[21]) / PAGES_PER_MEGABYTE };
  });
}

export function fromPs(text: string, group: number): Activity[] {
  const rows = text.split("\n").map((line) => line.trim().split(/\s+/));
  return rows.filter(([pgid]) => pgid === String(group)).map(([, state, time, kibibytes]) => ({
    cpuSeconds: time.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0),
    busy: BUSY_STATE.test(state),
    megabytes: Number(kibibytes) / 1024,
  }));
}
