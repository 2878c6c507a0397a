//! The `mazesh` command.

fn main() -> std::process::ExitCode {
    mazesh::main()
}
