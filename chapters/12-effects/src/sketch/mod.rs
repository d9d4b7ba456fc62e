pub fn run(_: particle_check::Answers) -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
