# Run with: promtool test rules deploy/prometheus/alerts.test.yaml
rule_files: [alerts.yaml]
evaluation_interval: 5m

# In each series a value stands for five minutes, which is one sweep.
tests:
  - name: a leak that the next sweep removes pages nobody
    interval: 5m
    input_series:
      - series: spark_sweeper_leaked_quota{namespace="etl", scheduler="kueue", queue="batch", resource="cpu"}
        values: 8 stale _x3 8 stale _x3 8 stale
      - series: spark_sweeper_leaked_objects{namespace="etl", kind="Workload", reason="driver-gone"}
        values: 1 stale _x3 1 stale _x3 1 stale
      - series: spark_sweeper_oldest_leak_age_seconds{namespace="etl"}
        values: 90000 stale _x3 90000 stale _x3 90000 stale
      - series: spark_sweeper_leader
        values: 1x24
    promql_expr_test:
      - expr: count(count_over_time(ALERTS{alertstate="pending"}[2h]))
        eval_time: 2h
        exp_samples: [{labels: "{}", value: 2}]
      - expr: count_over_time(ALERTS{alertstate="firing"}[2h])
        eval_time: 2h
        exp_samples: []

  - name: quota that stays leaked is one alert for the queue, through a change of leader, until it is freed
    interval: 5m
    input_series:
      - series: spark_sweeper_leaked_quota{instance="a", namespace="etl", scheduler="kueue", queue="batch", resource="cpu"}
        values: 8x3 stale
      - series: spark_sweeper_leaked_quota{instance="b", namespace="etl", scheduler="kueue", queue="batch", resource="cpu"}
        values: _x4 8x3 stale
      - series: spark_sweeper_leaked_quota{instance="b", namespace="etl", scheduler="kueue", queue="batch", resource="memory"}
        values: _x4 1024x3 stale
    alert_rule_test:
      - eval_time: 25m
        alertname: SparkSweeperQuotaLeaked
        exp_alerts: []
      - eval_time: 30m
        alertname: SparkSweeperQuotaLeaked
        exp_alerts:
          - exp_labels: {severity: warning, namespace: etl, scheduler: kueue, queue: batch, resource: cpu}
            exp_annotations:
              summary: "Ended Spark apps in etl hold 8 cores of queue batch. Run: spark-sweeper audit --queue kueue/batch"
              description: Sweep after sweep has left objects of ended apps that hold quota in kueue. Other jobs may be waiting for it.
              runbook_url: docs/runbooks.md#sparksweeperquotaleaked
      - eval_time: 40m
        alertname: SparkSweeperQuotaLeaked
        exp_alerts: []

  - name: a queue is blocked only where waste and a waiter meet, in the same cluster
    interval: 5m
    input_series:
      - series: spark_sweeper_queue_waiting{cluster="a", namespace="platform", scheduler="kueue", queue="gpu"}
        values: 0 5x4 0x2
      - series: spark_sweeper_queue_held{cluster="a", namespace="platform", scheduler="kueue", queue="gpu", resource="nvidia.com/gpu", state="leaked"}
        values: 4x8
      - series: spark_sweeper_leaked_quota{cluster="a", namespace="ml", team="search", scheduler="kueue", queue="gpu", resource="nvidia.com/gpu"}
        values: 4x8
      - series: spark_sweeper_leaked_quota{cluster="a", namespace="ml", team="search", scheduler="kueue", queue="gpu", resource="cpu"}
        values: 8x8
      - series: spark_sweeper_suspect_quota{cluster="a", namespace="ml", team="search", scheduler="kueue", queue="gpu", resource="nvidia.com/gpu"}
        values: 12x8
      # Waste, and nobody waits.
      - series: spark_sweeper_leaked_quota{cluster="b", namespace="ml", scheduler="kueue", queue="gpu", resource="cpu"}
        values: 8x8
      - series: spark_sweeper_queue_waiting{cluster="b", scheduler="kueue", queue="gpu"}
        values: 0x8
      # Waiters behind honest work, and behind what the next sweep takes.
      - series: spark_sweeper_queue_held{cluster="a", scheduler="kueue", queue="busy", resource="cpu", state="working"}
        values: 64x8
      - series: spark_sweeper_queue_held{cluster="a", scheduler="kueue", queue="busy", resource="cpu", state="soon"}
        values: 2x8
      - series: spark_sweeper_queue_waiting{cluster="a", scheduler="kueue", queue="busy"}
        values: 9x8
      # A waiter behind a pinned app.
      - series: spark_sweeper_queue_held{cluster="a", scheduler="volcano", queue="pinned", resource="cpu", state="kept"}
        values: 6x8
      - series: spark_sweeper_queue_waiting{cluster="a", scheduler="volcano", queue="pinned"}
        values: 0 1x4 0x2
    alert_rule_test:
      - eval_time: 15m
        alertname: SparkSweeperQueueBlocked
        exp_alerts: []
      - eval_time: 20m
        alertname: SparkSweeperQueueBlocked
        exp_alerts:
          - exp_labels: {severity: warning, cluster: a, namespace: ml, team: search, scheduler: kueue, queue: gpu, resource: nvidia.com/gpu}
            exp_annotations:
              summary: "Jobs wait in queue gpu while dead or stuck Spark apps of team search in ml hold 16 nvidia.com/gpu of it. Run: spark-sweeper queues kueue/gpu"
              description: That command names each holder and waiter, and says what would fit after a sweep.
              runbook_url: docs/runbooks.md#sparksweeperqueueblocked
          - exp_labels: {severity: warning, cluster: a, scheduler: volcano, queue: pinned, resource: cpu}
            exp_annotations:
              summary: "Jobs wait in queue pinned while dead or stuck Spark apps hold 6 cores of it. Run: spark-sweeper queues volcano/pinned"
              description: That command names each holder and waiter, and says what would fit after a sweep.
              runbook_url: docs/runbooks.md#sparksweeperqueueblocked
      - eval_time: 30m
        alertname: SparkSweeperQueueBlocked
        exp_alerts: []

  - name: a ResourceQuota blocks when a resource that dead apps hold is nearly used up
    interval: 5m
    input_series:
      - series: spark_sweeper_queue_capacity{scheduler="quota", queue="etl/team", resource="count/pods"}
        values: 100x20
      - series: spark_sweeper_queue_held{scheduler="quota", queue="etl/team", resource="count/pods", state="kept"}
        values: 80x20
      - series: spark_sweeper_queue_held{scheduler="quota", queue="etl/team", resource="count/pods", state="working"}
        values: 15x16 5x3
      # Full of honest work.
      - series: spark_sweeper_queue_capacity{scheduler="quota", queue="etl/team", resource="cpu"}
        values: 8x20
      - series: spark_sweeper_queue_held{scheduler="quota", queue="etl/team", resource="cpu", state="working"}
        values: 8x20
      - series: spark_sweeper_leaked_quota{namespace="ml", scheduler="quota", queue="ml/roomy", resource="cpu"}
        values: 8x20
    alert_rule_test:
      - eval_time: 80m
        alertname: SparkSweeperQueueBlocked
        exp_alerts:
          - exp_labels: {severity: warning, scheduler: quota, queue: etl/team, resource: count/pods}
            exp_annotations:
              summary: "Little or nothing is left of the ResourceQuota etl/team while dead or stuck Spark apps hold 80 count/pods of it. Run: spark-sweeper queues quota/etl/team"
              description: That command names each holder and waiter, and says what would fit after a sweep.
              runbook_url: docs/runbooks.md#sparksweeperqueueblocked
      - eval_time: 80m
        alertname: SparkSweeperQuotaLeaked
        exp_alerts: []
      - eval_time: 95m
        alertname: SparkSweeperQueueBlocked
        exp_alerts: []

  - name: old leftovers alert, and a namespace whose leftovers are always new does not
    interval: 5m
    input_series:
      - series: spark_sweeper_leaked_objects{namespace="etl", kind="Pod", reason="driver-gone"}
        values: 3x24
      - series: spark_sweeper_leaked_objects{namespace="etl", kind="Service", reason="driver-gone"}
        values: 1x24
      - series: spark_sweeper_oldest_leak_age_seconds{namespace="etl"}
        values: 0+300x24
      - series: spark_sweeper_leaked_objects{namespace="busy", kind="Pod", reason="driver-gone"}
        values: 50x24
      - series: spark_sweeper_oldest_leak_age_seconds{namespace="busy"}
        values: 280x24
    alert_rule_test:
      - eval_time: 90m
        alertname: SparkSweeperObjectsLeaked
        exp_alerts: []
      - eval_time: 95m
        alertname: SparkSweeperObjectsLeaked
        exp_alerts:
          - exp_labels: {severity: info, namespace: etl}
            exp_annotations:
              summary: "4 leftovers of ended Spark apps in etl stay. Run: spark-sweeper audit -n etl"
              description: 4 objects are due for deletion, and the sweeps leave them.
              runbook_url: docs/runbooks.md#sparksweeperobjectsleaked

  - name: suspects alert once they have held quota for an hour
    interval: 5m
    input_series:
      - series: spark_sweeper_suspect_quota{namespace="ml", team="search", scheduler="volcano", queue="gpus", resource="nvidia.com/gpu"}
        values: 4x12
      - series: spark_sweeper_suspect_quota{namespace="ml", team="search", scheduler="volcano", queue="gpus", resource="cpu"}
        values: 16x12
    alert_rule_test:
      - eval_time: 55m
        alertname: SparkSweeperSuspectsHoldQuota
        exp_alerts: []
      - eval_time: 1h
        alertname: SparkSweeperSuspectsHoldQuota
        exp_alerts:
          - exp_labels: {severity: warning, namespace: ml, team: search, scheduler: volcano, queue: gpus, resource: nvidia.com/gpu}
            exp_annotations:
              summary: "Spark apps of team search in ml that look dead or stuck hold 4 nvidia.com/gpu of queue gpus. Run: spark-sweeper audit --queue volcano/gpus"
              description: The sweeper cannot prove them dead, or cannot safely remove them. A person has to decide.
              runbook_url: docs/runbooks.md#sparksweepersuspectsholdquota

  - name: suspects on nodes are one alert for the namespace, unless they are gone within the hour or quota covers them
    interval: 5m
    input_series:
      - series: spark_sweeper_suspect_pod_requests{namespace="ml", resource="nvidia.com/gpu"}
        values: 8x12 stale
      - series: spark_sweeper_suspect_pod_requests{namespace="ml", resource="cpu"}
        values: 4x12 stale
      - series: spark_sweeper_suspect_pod_requests{namespace="brief", resource="cpu"}
        values: 4x6 stale
      - series: spark_sweeper_suspect_quota{namespace="etl", scheduler="kueue", queue="batch", resource="cpu"}
        values: 4x12
    alert_rule_test:
      - eval_time: 55m
        alertname: SparkSweeperSuspectsHoldNodes
        exp_alerts: []
      - eval_time: 1h
        alertname: SparkSweeperSuspectsHoldNodes
        exp_alerts:
          - exp_labels: {severity: warning, namespace: ml}
            exp_annotations:
              summary: Spark apps in ml that look dead or stuck hold nodes
              description: Their pods keep room on nodes that no quota accounts for. A person has to decide.
              runbook_url: docs/runbooks.md#sparksweepersuspectsholdnodes
      - eval_time: 65m
        alertname: SparkSweeperSuspectsHoldNodes
        exp_alerts: []

  - name: objects stuck terminating alert, and other suspects do not
    interval: 5m
    input_series:
      - series: spark_sweeper_suspect_objects{namespace="etl", kind="Pod", reason="stuck-terminating"}
        values: 2x6
      - series: spark_sweeper_suspect_objects{namespace="ml", kind="Pod", reason="driver-unseen"}
        values: 5x6
    alert_rule_test:
      - eval_time: 25m
        alertname: SparkSweeperStuckTerminating
        exp_alerts: []
      - eval_time: 30m
        alertname: SparkSweeperStuckTerminating
        exp_alerts:
          - exp_labels: {severity: warning, namespace: etl}
            exp_annotations:
              summary: "2 objects of Spark apps in etl are stuck terminating. Run: spark-sweeper audit -n etl"
              description: 2 deleted objects wait for a finalizer or a lost node. The sweeper forces nothing.
              runbook_url: docs/runbooks.md#sparksweeperstuckterminating

  - name: deletes that fail in every sweep alert, and one failure or a lost race does not
    interval: 5m
    input_series:
      - series: spark_sweeper_deletions_total{namespace="etl", kind="Pod", reason="driver-gone", outcome="failed"}
        values: 0+1x12
      - series: spark_sweeper_deletions_total{namespace="once", kind="Pod", reason="driver-gone", outcome="failed"}
        values: 0 1x11
      - series: spark_sweeper_deletions_total{namespace="raced", kind="Pod", reason="driver-gone", outcome="changed"}
        values: 0+1x12
    alert_rule_test:
      - eval_time: 20m
        alertname: SparkSweeperDeletesFailing
        exp_alerts: []
      - eval_time: 25m
        alertname: SparkSweeperDeletesFailing
        exp_alerts:
          - exp_labels: {severity: warning, namespace: etl}
            exp_annotations:
              summary: Deletes of Spark leftovers keep failing in etl
              description: A right is missing, an admission check refuses them, or the API server fails.
              runbook_url: docs/runbooks.md#sparksweeperdeletesfailing

  - name: an archive that fails in every sweep alerts, and one failed write does not
    interval: 5m
    input_series:
      - series: spark_sweeper_archive_writes_total{namespace="platform", result="failure"}
        values: 0+1x12
      - series: spark_sweeper_archive_writes_total{namespace="once", result="failure"}
        values: 0 1x11
      - series: spark_sweeper_archive_writes_total{namespace="once", result="success"}
        values: 0+3x12
    alert_rule_test:
      - eval_time: 20m
        alertname: SparkSweeperArchiveFailing
        exp_alerts: []
      - eval_time: 25m
        alertname: SparkSweeperArchiveFailing
        exp_alerts:
          - exp_labels: {severity: warning, namespace: platform}
            exp_annotations:
              summary: The sweeper in platform cannot write its archive
              description: What cannot be recorded is not deleted, so leaks stay and keep their quota.
              runbook_url: docs/runbooks.md#sparksweeperarchivefailing

  - name: a watch that stays out of order alerts, and one that comes back does not
    interval: 5m
    input_series:
      - series: spark_sweeper_watch_ok{namespace="platform", resource="pods"}
        values: 1 0x6
      - series: spark_sweeper_watch_ok{namespace="platform", resource="services"}
        values: 1 0 1x5
    alert_rule_test:
      - eval_time: 10m
        alertname: SparkSweeperWatchFailing
        exp_alerts: []
      - eval_time: 20m
        alertname: SparkSweeperWatchFailing
        exp_alerts:
          - exp_labels: {severity: warning, namespace: platform, resource: pods}
            exp_annotations:
              summary: The sweeper in platform cannot watch pods
              description: Quota comes back only with scheduled sweeps, and each of those lists the cluster.
              runbook_url: docs/runbooks.md#sparksweeperwatchfailing

  - name: a leader that stops succeeding alerts, and neither its slow start nor its standby does
    interval: 5m
    input_series:
      - series: spark_sweeper_last_success_timestamp_seconds{namespace="platform", instance="leader"}
        values: 0 300+300x11 3600x12
      - series: spark_sweeper_last_success_timestamp_seconds{namespace="platform", instance="standby"}
        values: 0x24
    alert_rule_test:
      - eval_time: 105m
        alertname: SparkSweeperNoRecentSuccess
        exp_alerts: []
      - eval_time: 110m
        alertname: SparkSweeperNoRecentSuccess
        exp_alerts:
          - exp_labels: {severity: warning, namespace: platform}
            exp_annotations:
              summary: The sweeper in platform has had no successful sweep lately
              description: Its sweeps fail, hang, or end with something unread or undeleted. The leak figures may be out of date.
              runbook_url: docs/runbooks.md#sparksweepernorecentsuccess

  - name: a sweeper that vanishes alerts, and a restart does not
    interval: 5m
    input_series:
      - series: spark_sweeper_leader
        values: 1 stale _ 1 1 stale
    alert_rule_test:
      - eval_time: 10m
        alertname: SparkSweeperAbsent
        exp_alerts: []
      - eval_time: 40m
        alertname: SparkSweeperAbsent
        exp_alerts:
          - exp_labels: {severity: warning, namespace: spark-sweeper}
            exp_annotations:
              summary: The sweeper in spark-sweeper is down or not scraped
              description: Prometheus has no metrics from it, so no alert about leaks can fire.
              runbook_url: docs/runbooks.md#sparksweeperabsent

  - name: one cluster of several that stops reporting alerts, and a replaced pod does not
    interval: 5m
    input_series:
      - series: spark_sweeper_leader{cluster="east", instance="a"}
        values: 1 1 stale
      - series: spark_sweeper_leader{cluster="west", instance="b"}
        values: 1 1 stale
      - series: spark_sweeper_leader{cluster="west", instance="c"}
        values: _ _ _ 1x9
    alert_rule_test:
      - eval_time: 20m
        alertname: SparkSweeperAbsent
        exp_alerts: []
      - eval_time: 30m
        alertname: SparkSweeperAbsent
        exp_alerts:
          - exp_labels: {severity: warning, cluster: east, namespace: spark-sweeper}
            exp_annotations:
              summary: The sweeper in spark-sweeper on cluster east is down or not scraped
              description: Prometheus has no metrics from it, so no alert about leaks can fire.
              runbook_url: docs/runbooks.md#sparksweeperabsent

  - name: a release without a leader alerts though another has one, and a standby does not
    interval: 5m
    input_series:
      - series: spark_sweeper_leader{job="one", instance="a"}
        values: 1x4 0x4
      - series: spark_sweeper_leader{job="one", instance="b"}
        values: 0x9
      - series: spark_sweeper_leader{job="two", instance="c"}
        values: 1x9
    alert_rule_test:
      - eval_time: 35m
        alertname: SparkSweeperNoLeader
        exp_alerts: []
      - eval_time: 40m
        alertname: SparkSweeperNoLeader
        exp_alerts:
          - exp_labels: {severity: warning, job: one}
            exp_annotations:
              summary: The sweeper in spark-sweeper has no leader
              description: No replica holds the Lease, so nothing is audited or deleted.
              runbook_url: docs/runbooks.md#sparksweepernoleader

  - name: a kind that stays unreadable alerts, and one bad listing does not
    interval: 5m
    input_series:
      - series: spark_sweeper_coverage_ok{resource="pods"}
        values: 1 0 1x5
      - series: spark_sweeper_coverage_ok{resource="workloads.kueue.x-k8s.io"}
        values: 1 0x5
    alert_rule_test:
      - eval_time: 15m
        alertname: SparkSweeperKindUnreadable
        exp_alerts: []
      - eval_time: 20m
        alertname: SparkSweeperKindUnreadable
        exp_alerts:
          - exp_labels: {severity: warning, resource: workloads.kueue.x-k8s.io}
            exp_annotations:
              summary: The sweeper in spark-sweeper cannot read workloads.kueue.x-k8s.io
              description: Leaks of this kind go unseen, and whatever depends on it is kept.
              runbook_url: docs/runbooks.md#sparksweeperkindunreadable

  - name: an open breaker alerts until it is passed
    interval: 5m
    input_series:
      - series: spark_sweeper_breaker_open{namespace="platform"}
        values: 0 1x3 0x4
    alert_rule_test:
      - eval_time: 20m
        alertname: SparkSweeperBreakerOpen
        exp_alerts:
          - exp_labels: {severity: critical, namespace: platform}
            exp_annotations:
              summary: The breaker of the sweeper in platform is open
              description: More apps than limits.breakerApps would lose running pods in one sweep. They stay until a person has looked.
              runbook_url: docs/runbooks.md#sparksweeperbreakeropen
      - eval_time: 45m
        alertname: SparkSweeperBreakerOpen
        exp_alerts: []

  - name: a pause alerts only after four hours
    interval: 5m
    input_series:
      - series: spark_sweeper_paused{namespace="platform"}
        values: 1x48
    alert_rule_test:
      - eval_time: 3h55m
        alertname: SparkSweeperPauseForgotten
        exp_alerts: []
      - eval_time: 4h
        alertname: SparkSweeperPauseForgotten
        exp_alerts:
          - exp_labels: {severity: warning, namespace: platform}
            exp_annotations:
              summary: The sweeper in platform is still paused
              description: Nothing is deleted while its Lease has the annotation spark-sweeper/paused.
              runbook_url: docs/runbooks.md#sparksweeperpauseforgotten
