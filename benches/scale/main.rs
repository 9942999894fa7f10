//! `cargo bench`: the sweeper on large clusters, against the targets of docs/performance.md.

mod archive;
mod baseline;
mod meter;
mod parts;
mod report;
mod shape;
mod table;
mod tangles;
mod top;
mod watching;

use sweeper_testbed as support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};

use parts::Bench;
use shape::Shape;
use table::Table;

/// Measures the sweeper against a real API server on loopback, and exits 1 if it misses a target.
///
/// The default run takes 30 to 45 minutes and 20 GiB of memory, half of that for kubectl.
#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Args {
    /// What to measure [default: all]
    parts: Vec<Part>,
    /// The apps of the large cluster. The small one has a tenth. The targets are set for the default
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(10..))]
    apps: u32,
    /// How often each audit and its floor are timed
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// Keep the dumps and the last report in this folder, to profile with
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Time against the floor, memory, and growth
    Audit,
    /// The audit, and its CPU time against kubectl's, and its memory on kubectl's dump
    Kubectl,
    /// `queues` against the audit
    Queues,
    /// `top`, with a Prometheus in which each live app is quiet, against the audit
    Top,
    /// The audit's targets again, with a SparkApplication for each app
    Launchers,
    /// The daemon's memory
    Daemon,
    /// Requests and rate against bare DELETEs
    Sweep,
    /// A daemon that watches: how soon quota comes back, and at what cost in CPU
    Watch,
    /// The bytes that it reads in a quiet hour, and its memory in a relist
    Quiet,
    /// Its memory while five times the cluster's apps come and go
    Turnover,
    /// The sweep, and with an archive its rate and how soon quota comes back
    Archive,
    /// The search of an archive of ten times the apps
    History,
    /// All apps in one namespace: the audit, and a daemon that watches
    OneNamespace,
    /// One huge app against many small ones
    Executors,
    /// Memory on the hardest shapes, from dumps. It needs no API server
    Dumps,
    /// Runs that share an id, and a long chain of owners, from dumps
    Tangles,
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    if words.first().is_some_and(|word| word == meter::AS_METER) {
        return meter::run_as_meter(&words[1..]);
    }
    // `cargo test --all-targets` runs this program too, but without the flag.
    if !words.iter().any(|word| word == "--bench") {
        return ExitCode::SUCCESS;
    }
    let args = Args::parse();
    println!("On {}.\n", support::server_versions());
    let scratch = support::scratch_dir();
    let mut bench = Bench {
        table: Table::begin(),
        folder: args.keep.clone().unwrap_or(scratch.path().to_owned()),
        rounds: args.rounds,
    };
    std::fs::create_dir_all(&bench.folder).expect("make the folder of --keep");
    run(&mut bench, &args);
    ExitCode::from(u8::from(bench.table.misses > 0))
}

fn run(bench: &mut Bench, args: &Args) {
    let wants = |part| args.parts.is_empty() || args.parts.contains(&part);
    let apps = args.apps as usize;
    let (small, large) = (Shape::of(apps / 10), Shape::of(apps));

    // These parts share their clusters, which are slow to load. The sweep comes last, as it deletes.
    let mut audits = Vec::new();
    for (shape, most_mib, is_large) in [
        (small, parts::MOST_MIB_OF_A_TENTH, false),
        (large, parts::MOST_MIB, true),
    ] {
        let plane = std::cell::LazyCell::new(|| shape.start());
        if wants(Part::Audit) || wants(Part::Kubectl) {
            let audit = bench.audit_against_floor(&plane, shape, most_mib);
            audits.push(audit);
            if wants(Part::Kubectl) {
                bench.against_kubectl(&plane, shape, audit, most_mib);
            }
        }
        if wants(Part::Queues) && is_large {
            bench.queues_against_audit(&plane, shape);
        }
        if wants(Part::Top) && is_large {
            bench.top_against_audit(&plane, shape);
        }
        match (wants(Part::Daemon), is_large) {
            (true, false) => bench.daemon_over_time(&plane, shape),
            (true, true) => bench.daemon_at_its_peak(&plane, shape),
            (false, _) => {}
        }
        if wants(Part::Quiet) && is_large {
            bench.quiet_hour_and_relist(&plane, shape);
        }
        if wants(Part::Watch) {
            bench.quota_at_once(&plane, shape);
        }
        if wants(Part::Turnover) && is_large {
            bench.turnover(&plane, shape, 5 * apps);
        }
        if (wants(Part::Sweep) || wants(Part::Archive)) && is_large {
            let rate = bench.sweep(&plane, shape);
            if wants(Part::Archive) {
                bench.sweep_with_archive(&plane, shape, rate);
                bench.quota_with_archive(&plane, shape);
            }
        }
    }
    if let [from, to] = audits[..] {
        bench.growth(large, from, to);
    }
    if wants(Part::Launchers) {
        let sizes = [
            (small, parts::MOST_MIB_OF_A_TENTH),
            (large, parts::MOST_MIB),
        ];
        let [from, to] = sizes.map(|(shape, most_mib)| {
            let shape = shape.with_launchers();
            bench.audit_against_floor(&shape.start(), shape, most_mib)
        });
        bench.growth(large.with_launchers(), from, to);
    }
    if wants(Part::OneNamespace) {
        bench.one_namespace(small, large);
    }
    if wants(Part::Executors) {
        bench.one_huge_app(apps);
    }
    if wants(Part::History) {
        bench.history_of_a_quarter(10 * apps);
    }
    if wants(Part::Dumps) {
        bench.hardest_dumps(large);
    }
    if wants(Part::Tangles) {
        bench.tangles_against_plain_apps(apps / 5);
    }
}
