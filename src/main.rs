fn main() -> std::process::ExitCode {
    spark_sweeper::main()
}
