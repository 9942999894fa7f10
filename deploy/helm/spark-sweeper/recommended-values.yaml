# What most clusters should turn on. The chart's defaults leave it off, so that an upgrade never deletes more.
# Copy this file, and keep your own values in the copy. It sets no mode: with it alone, the daemon audits.
config:
  # Free a finished driver's executors, PodGroup and Workload at once, not after the five minutes of `grace`.
  quotaGrace: 0s

  # Kueue keeps a pod group's quota for a replacement of the driver, which Spark never makes. This tells Kueue
  # that none will come. It grants the right to set that one annotation, and its counter, on finished drivers.
  releaseKueueGroups: true

  limits:
    # One team's lost nodes then stop the deletes in its own namespace, and everyone else's quota still comes back.
    breakerScope: namespace

  # The defaults, and the Ingresses that the Kubeflow operator makes for a Spark UI.
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, ingresses]

  deleteSuspects:
    # A driver that has never run, for want of its image, a volume or a Secret, holds its quota for ever.
    # Its owners get an Event after about an hour, which leaves them five more to mend it.
    driver-cannot-start: 6h

  # One more value records all that is deleted, with the drivers' logs (docs/archive.md):
  # archive: {url: "s3://BUCKET/spark-sweeper"}
