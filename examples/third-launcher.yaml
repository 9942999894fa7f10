# Teaches spark-sweeper an in-house operator, whose resources look like this:
#
#   apiVersion: example.com/v1
#   kind: SparkJob
#   metadata: {name: nightly}
#   status: {phase: Done, endedAt: "2026-01-15T11:00:00Z"}
#
# Try it: spark-sweeper check --config examples/third-launcher.yaml
launchers:
  - group: example.com
    kind: SparkJob
    # The label in which the operator writes the SparkJob's name on what it creates.
    nameLabel: example.com/job
    state: status.phase
    # Only states that the operator never leaves by itself. Any other state keeps the app.
    final: [Done, Dead]
    endTime: status.endedAt
    # Optional. A SparkJob of another version then leads to no delete.
    versions: [v1]
    # Only the Helm chart needs this, to grant the right to read SparkJobs.
    plural: sparkjobs
