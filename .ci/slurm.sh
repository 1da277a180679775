#!/usr/bin/env bash
# Starts a Slurm cluster of one node on loopback, and puts the recipes of examples/ through it: a
# benchmark of each puzzle, an external experiment and a census, with shards cancelled and resumed.
set -euo pipefail
source "$(dirname "$0")/common.sh"
examples=$PWD/examples
scratch=$(mktemp -d)
daemons=()
stop() {
    status=$?
    ((status == 0)) || tail -n 20 "$scratch"/*.log "$scratch"/slurm-*.out >&2 || true
    ((${#daemons[@]} < 3)) || scancel --me || true
    kill "${daemons[@]}" 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap stop EXIT
cd "$scratch"
PATH=$PATH:/usr/sbin

# Waits for up to two minutes until a command succeeds.
await() {
    for _ in {1..2400}; do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.05
    done
    fail "waiting for $*"
}

read -r controller_port node_port < <(python3 -c '
import socket
print(*(s.getsockname()[1] for s in [socket.create_server(("127.0.0.1", 0)) for _ in "ab"]))')
export SLURM_CONF=$scratch/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=tiltbench
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$controller_port
SlurmdPort=$node_port
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$scratch/munge.socket
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES
END
mkdir state spool
(umask 077 && head -c 128 /dev/urandom >munge.key)
munged --foreground --force --key-file="$scratch/munge.key" --socket="$scratch/munge.socket" \
    --pid-file="$scratch/munge.pid" --seed-file="$scratch/munge.seed" >munged.log 2>&1 &
daemons+=($!)
await test -S munge.socket
slurmctld -D >slurmctld.log 2>&1 &
daemons+=($!)
slurmd -D -N localhost >slurmd.log 2>&1 &
daemons+=($!)
is_idle() { [[ $(sinfo --noheader --format %t) == idle && -z $(squeue --noheader) ]]; }
await is_idle
listening=$(ss -Hltn "( sport = :$controller_port or sport = :$node_port )" | awk '{ print $4 }')
[[ $(grep -c '^127\.' <<<"$listening") == 2 ]] || fail "Slurm listens on $listening"

submit() { sbatch --parsable "$@"; }

# The merged shards must have the boards, answers and counts of one whole run.
compare() {
    tiltbench merge "$1"/run-*-of-2 --out "$1/merged" >/dev/null
    tiltbench bench "${@:2}" --no-report --out "$1/whole" >/dev/null
    cmp <(cut -d, -f1-10 "$1/merged/results.csv") <(cut -d, -f1-10 "$1/whole/results.csv") || fail "the shards of $1"
}

race() {
    submit --array=1-2 "$examples/bench.sbatch" 2 "$@"
    await is_idle
    compare "$@"
}

race tiles --puzzle tiles --generate 10 --sweep size=3,4 --sweep moves=10,20 --strategies idastar,tuned --rounds 3
race grid --puzzle grid --generate 20 --sweep terrain=rooms,maze,scatter --strategies astar,jps,tuned --rounds 3
for number in {1..12}; do
    mkdir -p "tasks/group-$((number % 3))"
    echo "$number" >"tasks/group-$((number % 3))/$number.txt"
done
race external --puzzle external tasks --program 'cat=cat {}' --program 'head=head -n 1' --rounds 3

# The first shard is cancelled once it has saved a workload.
marbles=(marbles --generate 50 --sweep "size=8,9,10,11,12,13" --strategies "bfs-hash,astar" --rounds 1000000 --seconds 0.5)
job=$(submit --array=1-2 "$examples/bench.sbatch" 2 "${marbles[@]}")
await grep -q bfs-hash marbles/run-1-of-2/slices.csv
scancel "${job}_1"
await is_idle
grep -q '"partial": true' marbles/run-1-of-2/run.json || fail "the shard was not cut short"
if tiltbench merge marbles/run-*-of-2 --out early 2>said; then fail "a partial shard was merged"; fi
cp marbles/run-1-of-2/slices.csv saved.csv
cp marbles/run-2-of-2/slices.csv finished.csv
race "${marbles[@]}"
head -n "$(wc -l <saved.csv)" marbles/run-1-of-2/slices.csv | cmp - saved.csv || fail "what was saved was timed again"
cmp finished.csv marbles/run-2-of-2/slices.csv || fail "the finished shard was run again"

job=$(submit --array=1 "$examples/bench.sbatch" 2 marbles --suite quick)
await is_idle
grep -q "a shard of another benchmark" "slurm-${job}_1.out" || fail "the folder of another benchmark was taken"

job=$(submit --hold --array=1-3 "$examples/census.sbatch" 6x7 3 census)
scancel "${job}_2"
scontrol release "$job" || true
await is_idle
if tiltbench census --merge census/*.csv 2>said; then fail "a census was merged without a shard"; fi
submit --array=1-3 "$examples/census.sbatch" 6x7 3 census
await is_idle
tiltbench census --merge census/6x7-*-of-3.csv | cmp - <(tiltbench census 6x7) || fail "the census"

# A task also counts the shards beyond the largest array.
submit --array=7 "$examples/census.sbatch" 5x5 2500 many
await is_idle
[[ $(echo many/*) == "many/5x5-1007-of-2500.csv many/5x5-2007-of-2500.csv many/5x5-7-of-2500.csv" ]] || fail "$(echo many/*)"
echo "The recipes run under Slurm."
