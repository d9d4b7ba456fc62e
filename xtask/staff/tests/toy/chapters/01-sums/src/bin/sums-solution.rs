#[path = "../answers.rs"]
mod answers;
#[path = "../../../../solutions/01-sums/double.rs"]
mod double;
#[path = "../../../../solutions/01-sums/total.rs"]
mod total;

fn main() -> std::process::ExitCode {
    sums::main(answers::all())
}
