//! The commands and their flags.

use std::{net::SocketAddr, path::PathBuf};

use clap::{Args, Parser, Subcommand};
use sweeper_cluster::NamespacedName;
use sweeper_core::config::{ArchiveUrl, DeletableSuspect, Schedule, ServiceUrl, Span};
use sweeper_core::model::{Mode, Text, Time};
use sweeper_report::{Format, GroupBy, PastFormat, PlainFormat};

use super::flag_values::{Month, address, mode, month, namespace, suspect};

/// Finds and deletes what Spark on Kubernetes leaves behind, and frees the queue quota that it holds.
#[derive(Parser)]
#[command(
    name = "spark-sweeper",
    version,
    after_help = "\
Examples:
  spark-sweeper audit                  What has leaked? Changes nothing
  spark-sweeper queues                 Why does nothing start?
  spark-sweeper top                    Which live apps waste most?
  spark-sweeper explain nightly-etl    Why is this still here?
  spark-sweeper sweep                  Delete the leaks, after asking
  spark-sweeper history nightly-etl    Where is my failed job?
  spark-sweeper status                 Is it running, and what did it just do?
  spark-sweeper pause \"why\"            Stop all deletes
  spark-sweeper check                  Is it set up right?

Exit status: 0 done, 1 something could not be read or deleted, 2 bad usage or input, 3 leaks (--fail-on-leaks)."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Cluster and configuration")]
pub struct Global {
    /// The kubeconfig. Default: KUBECONFIG, then ~/.kube/config, then the pod's service account
    #[arg(long, global = true, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,
    /// The kubeconfig's context to use. Repeatable for audit, queues, top and status
    #[arg(long = "context", global = true, value_name = "NAME")]
    pub contexts: Vec<String>,
    /// Every context of the kubeconfig, for audit, queues, top and status
    #[arg(long, global = true, conflicts_with = "contexts")]
    pub all_contexts: bool,
    /// The configuration: a YAML file, configmap:NAMESPACE/NAME, `installed` or `defaults`. Default: the installed daemon's, if there is one
    #[arg(long, global = true, env = "SPARK_SWEEPER_CONFIG", value_name = "FILE")]
    pub config: Option<String>,
    /// Only this namespace, or several with commas between. Repeatable. Default: all
    #[arg(short, long = "namespace", global = true, value_name = "NAME", value_parser = namespace, value_delimiter = ',')]
    pub namespaces: Vec<Text>,
    /// All namespaces, which is the default
    #[arg(short = 'A', long, global = true)]
    pub all_namespaces: bool,
    /// Replaces the configured mode. No override can go above it
    #[arg(long, global = true, value_parser = mode())]
    pub mode: Option<Mode>,
    /// Replaces the configured grace with a duration such as 10m
    #[arg(long, global = true, value_name = "DURATION")]
    pub grace: Option<Span>,
    /// YuniKorn's REST API, for its true queues and their capacities. Replaces the file's yunikorn.url
    #[arg(long, global = true, value_name = "URL")]
    pub yunikorn: Option<ServiceUrl>,
    /// A Prometheus that knows what pods use. Replaces the file's usage.prometheus, and is sent none of its credentials
    #[arg(long, global = true, value_name = "URL")]
    pub prometheus: Option<ServiceUrl>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Report what has leaked. Changes nothing
    // Help is wrapped to the terminal, so a command must fit 80 columns to survive being copied.
    #[command(after_help = r#"Examples:
  spark-sweeper audit --queue batch            The dead apps that hold a queue
  spark-sweeper audit --due-within 24h         What goes before tomorrow?
  spark-sweeper audit -o html > report.html    A page to share
  spark-sweeper audit -o json > plan.json      To review, and then for sweep --plan
  spark-sweeper audit --config defaults        Whatever is installed
  spark-sweeper audit --compare new.yaml       What a change of policy would do
  spark-sweeper audit --from dump.json         Without access to the cluster

A complete dump:
  served=$(kubectl api-resources -o name)
  pick() { echo "$served" | grep -E "^($1)" | sed 's/^/,/' | tr -d '\n'; }
  kinds=namespaces,services,configmaps,pvc,netpol,ingresses,quota
  kinds=$kinds$(pick 'podgroups\.|(workloads|cohorts)\.kueue')
  kinds=$kinds$(pick '(cluster|local)queues\.kueue|queues\..*volcano')
  kinds=$kinds,pods$(pick 'spark(applications|connects)\.')
  kubectl get -A -o json --show-managed-fields "$kinds" > dump.json"#)]
    Audit(Audit),
    /// Show who holds each queue's quota, and who waits for it. Changes nothing
    #[command(after_help = "\
Examples:
  spark-sweeper queues                   Every queue, the fullest first
  spark-sweeper queues gpu               Each holder and waiter of one queue
  spark-sweeper queues etl               Every limit that binds a namespace
  spark-sweeper queues batch -n etl      The ClusterQueue behind a LocalQueue")]
    Queues(Queues),
    /// List the live apps, those that waste most first. Changes nothing
    #[command(after_help = "\
Examples:
  spark-sweeper top --prometheus http://localhost:9090    Which apps are idle?
  spark-sweeper top --team search -o json
  spark-sweeper top --all-contexts")]
    Top(Top),
    /// Say what happens to one app's objects, and why
    #[command(after_help = "\
Examples:
  spark-sweeper explain nightly-etl
  spark-sweeper explain pod/nightly-etl-driver -n etl
  kubectl logs -n spark-sweeper deploy/spark-sweeper |
    spark-sweeper explain nightly-etl --history -")]
    Explain(Explain),
    /// Delete the leaks once, after asking
    #[command(after_help = "\
Examples:
  spark-sweeper sweep --queue batch          Free one queue
  spark-sweeper sweep nightly-etl            Only this app
  spark-sweeper sweep --dry-run              Prove the rights and admission, and delete nothing
  spark-sweeper sweep --plan plan.json       Only what a reviewed `audit -o json` marked")]
    Sweep(Sweep),
    /// Watch and sweep, and serve metrics and health. Audits unless told to enforce
    #[command(after_help = "\
Examples:
  spark-sweeper run --serve-report
  spark-sweeper run --schedule '*/10 * * * *'
  spark-sweeper run --mode enforce --lease spark-sweeper/spark-sweeper")]
    Run(Run),
    /// Show whether each installed daemon runs, what holds it back, and what it has just deleted
    #[command(after_help = "Example:\n  spark-sweeper status -o json")]
    Status(Status),
    /// Stop the deletes of every installed daemon and of `sweep`, within about ten seconds
    #[command(after_help = "\
Examples:
  spark-sweeper pause \"incident 42: drivers vanish\"
  spark-sweeper pause \"migration\" -n etl    Only the daemon that covers etl")]
    Pause(Pause),
    /// Lift the pause, however it was spelled
    #[command(after_help = "Example:\n  spark-sweeper resume")]
    Resume(LeaseFlag),
    /// Show what was swept, from the archive, newest first
    #[command(after_help = "\
Examples:
  spark-sweeper history nightly-etl --archive s3://sweeps/prod
  spark-sweeper history --month 2026-11 --by team -o csv    The month's waste")]
    History(HistoryArgs),
    /// Print the archived log of a pod, or of an app's driver
    #[command(after_help = "Example:\n  spark-sweeper logs nightly-etl --archive s3://sweeps/prod")]
    Logs(Logs),
    /// Print an app's deleted Services, ConfigMaps, Ingresses and NetworkPolicies, pinned. Changes nothing
    #[command(after_help = "Example:\n  spark-sweeper restore nightly-etl | kubectl create -f -")]
    Restore(Restore),
    /// Validate the configuration, and show the kinds that are served and the rights that are missing
    #[command(after_help = "\
Examples:
  spark-sweeper check --config config.yaml
  spark-sweeper check --offline --config values.yaml    Helm values will do too
  spark-sweeper check --mode enforce         Fails unless the rights to delete are there")]
    Check(Check),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(spark-sweeper completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the JSON Schema of the configuration file
    #[command(after_help = "Example:\n  spark-sweeper schema > config.schema.json")]
    Schema,
}

#[derive(Args)]
pub struct Input {
    /// Read a dump of `kubectl get -o json` or `-o yaml` in place of a cluster. Repeatable; - is stdin
    #[arg(long, value_name = "FILE")]
    pub from: Vec<PathBuf>,
    /// Judge as of this RFC 3339 time. Default: the API server's clock, or for a dump this machine's
    #[arg(long, value_name = "TIME")]
    pub now: Option<Time>,
}

#[derive(Args)]
pub struct View {
    /// Only the apps that hold this queue's quota: NAME, SCHEDULER/NAME, or a LocalQueue's name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub queue: Option<String>,
    /// Only the app with this id or, if none has it, the apps with this name
    #[arg(long, value_name = "ID")]
    pub app: Option<String>,
    /// Only the apps of this team, by `teamLabels`
    #[arg(long, value_name = "NAME")]
    pub team: Option<String>,
    /// The report's format
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: Format,
    /// Show every row of the table, not only the worst
    #[arg(long)]
    pub all: bool,
}

#[derive(Args)]
pub struct Audit {
    #[command(flatten)]
    pub view: View,
    #[command(flatten)]
    pub input: Input,
    /// Show only what would differ under this other configuration. It takes what --config takes
    #[arg(long, value_name = "FILE", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub compare: Option<String>,
    /// Only the apps that lose an object within this time, such as 24h
    #[arg(long, value_name = "DURATION", conflicts_with = "compare")]
    pub due_within: Option<Span>,
    /// Exit with 3 if there are leaks. With --compare, if the other configuration would add any
    #[arg(long)]
    pub fail_on_leaks: bool,
}

#[derive(Args)]
pub struct Queues {
    /// A queue, a LocalQueue, a ResourceQuota or a namespace: NAME, SCHEDULER/NAME or NAMESPACE/NAME
    pub name: Option<String>,
    /// The format
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: PlainFormat,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Top {
    /// Only the apps of this team, by `teamLabels`
    #[arg(long, value_name = "NAME")]
    pub team: Option<String>,
    /// The format
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: PlainFormat,
    /// Show every app, not only the first twenty
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Explain {
    /// An app's id or name, or an object's name or KIND/NAME
    pub name: String,
    /// Also search the daemon's JSON log. Repeatable; - is stdin
    #[arg(long, value_name = "FILE")]
    pub history: Vec<PathBuf>,
    #[command(flatten)]
    pub archive: ArchiveFlag,
    /// The format
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: Format,
    #[command(flatten)]
    pub input: Input,
}

#[derive(Args)]
pub struct Sweep {
    /// Only this app, as with --app
    #[arg(conflicts_with = "app")]
    pub name: Option<String>,
    /// Do not ask
    #[arg(short, long)]
    pub yes: bool,
    /// Send each delete as a server-side dry run, without asking
    #[arg(long)]
    pub dry_run: bool,
    /// Delete only what this reviewed `audit -o json` marked, and only if it still qualifies
    #[arg(long, value_name = "FILE")]
    pub plan: Option<PathBuf>,
    /// Go on even if unfinished pods of more than limits.breakerApps apps would be deleted
    #[arg(long)]
    pub override_breaker: bool,
    /// Also delete the suspects of this reason. With REASON=12h, only those whose trouble has lasted that long. Repeatable
    #[arg(long, value_name = "REASON", value_parser = suspect)]
    pub delete_suspect: Vec<(DeletableSuspect, Option<Span>)>,
    /// Obey this Lease's pause too, beside those of the installed daemons
    #[arg(long, value_name = "NAMESPACE/NAME")]
    pub lease: Option<NamespacedName>,
    #[command(flatten)]
    pub archive: ArchiveFlag,
    #[command(flatten)]
    pub view: View,
}

#[derive(Args)]
pub struct Run {
    /// How often to sweep: a duration, or five cron fields in UTC
    #[arg(long)]
    pub schedule: Option<Schedule>,
    /// Where to serve /metrics, /healthz and /readyz
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0:8080", value_parser = address)]
    pub listen: SocketAddr,
    /// Also serve the latest report at /report and /report.json, to anyone who can connect
    #[arg(long)]
    pub serve_report: bool,
    /// Elect one leader through this Lease, and obey its pause
    #[arg(long, value_name = "NAMESPACE/NAME")]
    pub lease: Option<NamespacedName>,
    #[command(flatten)]
    pub archive: ArchiveFlag,
}

#[derive(Args)]
pub struct LeaseFlag {
    /// Only the daemon with this Lease. Default: each that is installed
    #[arg(long, value_name = "NAMESPACE/NAME")]
    pub lease: Option<NamespacedName>,
}

#[derive(Args)]
pub struct Status {
    #[command(flatten)]
    pub only: LeaseFlag,
    /// The format
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: PlainFormat,
    /// Show every app of the last hour, not only the last few
    #[arg(long)]
    pub all: bool,
}

#[derive(Args)]
pub struct Pause {
    /// The reason, to which your name and the time are added
    pub reason: String,
    #[command(flatten)]
    pub only: LeaseFlag,
}

#[derive(Args)]
pub struct ArchiveFlag {
    /// Replaces archive.url: file:///DIRECTORY, s3://BUCKET/PREFIX, gs://… or az://…
    #[arg(long, value_name = "URL")]
    pub archive: Option<ArchiveUrl>,
}

#[derive(Args)]
pub struct HistoryArgs {
    /// An app's id or name, or an object's name or KIND/NAME. Default: all
    pub name: Option<String>,
    /// Only what was swept this recently, such as 7d, with the last delete first
    #[arg(long, value_name = "DURATION")]
    pub since: Option<Span>,
    /// Only what was swept in this month of UTC, such as 2026-11
    #[arg(long, value_name = "MONTH", value_parser = month, conflicts_with = "since")]
    pub month: Option<Month>,
    /// Sum up what the swept apps held, and for how long
    #[arg(long, value_enum)]
    pub by: Option<GroupBy>,
    /// The format
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: PastFormat,
    /// Count back from this RFC 3339 time. Default: this machine's clock
    #[arg(long, value_name = "TIME")]
    pub now: Option<Time>,
    /// Replaces archive.url: file:///DIRECTORY, s3://BUCKET/PREFIX, gs://… or az://…. Repeatable
    #[arg(long = "archive", value_name = "URL")]
    pub archives: Vec<ArchiveUrl>,
}

#[derive(Args)]
pub struct Logs {
    /// A pod's name, or an app's id or name
    pub name: String,
    /// The container. Default: the one that failed, or else Spark's own
    #[arg(short, long, value_name = "NAME")]
    pub container: Option<String>,
    #[command(flatten)]
    pub archive: ArchiveFlag,
}

#[derive(Args)]
pub struct Restore {
    /// An app's id or name, or the name of one of its objects
    pub name: String,
    /// Also print its SparkApplication, or else its driver. Creating that runs the job again
    #[arg(long)]
    pub rerun: bool,
    /// Also print what has a masked value, for you to fill in before you create it
    #[arg(long)]
    pub masked: bool,
    #[command(flatten)]
    pub archive: ArchiveFlag,
}

#[derive(Args)]
pub struct Check {
    /// Check only the configuration, without a cluster, as in CI
    #[arg(long, conflicts_with = "lease")]
    pub offline: bool,
    /// Show each kind and each missing right, even if all is well
    #[arg(long, conflicts_with = "offline")]
    pub all: bool,
    /// Also check the rights that `run` needs on this Lease
    #[arg(long, value_name = "NAMESPACE/NAME")]
    pub lease: Option<NamespacedName>,
}
