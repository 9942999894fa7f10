# The one source of the alerts. The chart fills in each %(...), and adds the waiting time,
# labels and runbook from `prometheusRule` in values.yaml. After a change, run
# scripts/generate-deploy.
#
# Results drop `instance`, so that an alert is the same one after a change of leader, and keep
# `cluster`, for a ruler that sees several. On the sweeper's own health, `namespace` is the
# target's label, which a static scrape lacks. Summaries and descriptions take no apostrophe.
# An alert about quota gives GPUs where any are held, else cores. In its summary, %(amount) says how many, and
# %(apps) whose apps they are.

# Kept quota has no gauge by namespace, so where nothing else is wasted the alert is for the queue as a whole.
# A ResourceQuota refuses jobs and so has no waiters. It blocks once a resource that dead apps hold is nine tenths used.
- alert: SparkSweeperQueueBlocked
  expr: |
    (
      sum by (cluster, job, namespace, team, scheduler, queue, resource) ({__name__=~"spark_sweeper_(leaked|suspect)_quota", resource=~".*/gpu", %(selector)}) > 0
      or ignoring (resource)
      sum by (cluster, job, namespace, team, scheduler, queue, resource) ({__name__=~"spark_sweeper_(leaked|suspect)_quota", resource="cpu", %(selector)}) > 0
      or on (cluster, job, scheduler, queue)
      sum by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_held{state=~"leaked|suspected|kept", resource=~".*/gpu", %(selector)}) > 0
      or on (cluster, job, scheduler, queue)
      sum by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_held{state=~"leaked|suspected|kept", resource="cpu", %(selector)}) > 0
    )
    and on (cluster, job, scheduler, queue)
    spark_sweeper_queue_waiting{%(selector)} > 0
    or
    (
      sum by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_held{scheduler="quota", state=~"leaked|suspected|kept", %(selector)}) > 0
      and
      sum by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_held{scheduler="quota", %(selector)})
      >= 0.9 * max by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_capacity{scheduler="quota", %(selector)})
    )
  summary: "{{ if eq $labels.scheduler \"quota\" }}Little or nothing is left of the ResourceQuota{{ else }}Jobs wait in queue{{ end }} {{ $labels.queue }} while dead or stuck %(apps) hold %(amount) of it. Run: spark-sweeper queues {{ $labels.scheduler }}/{{ $labels.queue }}"
  description: That command names each holder and waiter, and says what would fit after a sweep.

# A ResourceQuota counts the same cores again, so this and SuspectsHoldQuota leave it out.
- alert: SparkSweeperQuotaLeaked
  expr: |
    sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_leaked_quota{scheduler!="quota", resource=~".*/gpu", %(selector)}) > 0
    or ignoring (resource)
    sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_leaked_quota{scheduler!="quota", resource="cpu", %(selector)}) > 0
    or ignoring (resource)
    sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_leaked_quota{scheduler!="quota", %(selector)}) > 0
  summary: "Ended %(apps) hold %(amount) of queue {{ $labels.queue }}. Run: spark-sweeper audit --queue {{ $labels.scheduler }}/{{ $labels.queue }}"
  description: >-
    Sweep after sweep has left objects of ended apps that hold quota in {{ $labels.scheduler }}.
    Other jobs may be waiting for it.

# The age keeps a namespace quiet that always has some leak, but never the same one for long.
- alert: SparkSweeperObjectsLeaked
  expr: |
    sum by (cluster, job, namespace, team) (spark_sweeper_leaked_objects{%(selector)}) > 0
    and
    max by (cluster, job, namespace, team) (spark_sweeper_oldest_leak_age_seconds{%(selector)}) > %(olderThan)
  summary: "{{ $value }} leftovers of ended %(apps) stay. Run: spark-sweeper audit -n {{ $labels.namespace }}"
  description: "{{ $value }} objects are due for deletion, and the sweeps leave them."

- alert: SparkSweeperSuspectsHoldQuota
  expr: |
    sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_suspect_quota{scheduler!="quota", resource=~".*/gpu", %(selector)}) > 0
    or ignoring (resource)
    sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_suspect_quota{scheduler!="quota", resource="cpu", %(selector)}) > 0
    or ignoring (resource)
    sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_suspect_quota{scheduler!="quota", %(selector)}) > 0
  summary: "%(apps) that look dead or stuck hold %(amount) of queue {{ $labels.queue }}. Run: spark-sweeper audit --queue {{ $labels.scheduler }}/{{ $labels.queue }}"
  description: The sweeper cannot prove them dead, or cannot safely remove them. A person has to decide.

- alert: SparkSweeperSuspectsHoldNodes
  expr: sum by (cluster, job, namespace) (spark_sweeper_suspect_pod_requests{%(selector)}) > 0
  summary: Spark apps in {{ $labels.namespace }} that look dead or stuck hold nodes
  description: Their pods keep room on nodes that no quota accounts for. A person has to decide.

- alert: SparkSweeperStuckTerminating
  expr: sum by (cluster, job, namespace, team) (spark_sweeper_suspect_objects{reason="stuck-terminating", %(selector)}) > 0
  summary: "{{ $value }} objects of %(apps) are stuck terminating. Run: spark-sweeper audit -n {{ $labels.namespace }}"
  description: "{{ $value }} deleted objects wait for a finalizer or a lost node. The sweeper forces nothing."

# One failure leaves the window before the waiting time is over.
- alert: SparkSweeperDeletesFailing
  expr: sum by (cluster, job, namespace) (increase(spark_sweeper_deletions_total{outcome="failed", %(selector)}[%(window)])) > 0
  summary: Deletes of Spark leftovers keep failing in {{ $labels.namespace }}
  description: A right is missing, an admission check refuses them, or the API server fails.

- alert: SparkSweeperArchiveFailing
  expr: sum by (cluster, job, namespace) (increase(spark_sweeper_archive_writes_total{result="failure", %(selector)}[%(window)])) > 0
  summary: The sweeper in {{ or $labels.namespace "%(namespace)" }} cannot write its archive
  description: What cannot be recorded is not deleted, so leaks stay and keep their quota.

- alert: SparkSweeperNoRecentSuccess
  expr: time() - max by (cluster, job, namespace) (spark_sweeper_last_success_timestamp_seconds{%(selector)}) > %(olderThan)
  summary: The sweeper in {{ or $labels.namespace "%(namespace)" }} has had no successful sweep lately
  description: Its sweeps fail, hang, or end with something unread or undeleted. The leak figures may be out of date.

# absent() is true only once every cluster is silent, so a cluster that has reported within a day is missed by name.
- alert: SparkSweeperAbsent
  expr: |
    absent(spark_sweeper_leader{%(selector)})
    or
    (
      max by (cluster, job) (max_over_time(spark_sweeper_leader{cluster!="", %(selector)}[1d]))
      unless
      max by (cluster, job) (spark_sweeper_leader{%(selector)})
    )
  labels:
    namespace: "%(namespace)"
  summary: The sweeper in %(namespace){{ with $labels.cluster }} on cluster {{ . }}{{ end }} is down or not scraped
  description: Prometheus has no metrics from it, so no alert about leaks can fire.

- alert: SparkSweeperNoLeader
  expr: max by (cluster, job, namespace) (spark_sweeper_leader{%(selector)}) == 0
  summary: The sweeper in {{ or $labels.namespace "%(namespace)" }} has no leader
  description: No replica holds the Lease, so nothing is audited or deleted.

- alert: SparkSweeperKindUnreadable
  expr: min by (cluster, job, namespace, resource) (spark_sweeper_coverage_ok{%(selector)}) == 0
  summary: The sweeper in {{ or $labels.namespace "%(namespace)" }} cannot read {{ $labels.resource }}
  description: Leaks of this kind go unseen, and whatever depends on it is kept.

- alert: SparkSweeperWatchFailing
  expr: min by (cluster, job, namespace, resource) (spark_sweeper_watch_ok{%(selector)}) == 0
  summary: The sweeper in {{ or $labels.namespace "%(namespace)" }} cannot watch {{ $labels.resource }}
  description: Quota comes back only with scheduled sweeps, and each of those lists the cluster.

- alert: SparkSweeperBreakerOpen
  expr: max by (cluster, job, namespace) (spark_sweeper_breaker_open{%(selector)}) == 1
  summary: The breaker of the sweeper in {{ or $labels.namespace "%(namespace)" }} is open
  description: More apps than limits.breakerApps would lose running pods in one sweep. They stay until a person has looked.

- alert: SparkSweeperPauseForgotten
  expr: max by (cluster, job, namespace) (spark_sweeper_paused{%(selector)}) == 1
  summary: The sweeper in {{ or $labels.namespace "%(namespace)" }} is still paused
  description: Nothing is deleted while its Lease has the annotation spark-sweeper/paused.
