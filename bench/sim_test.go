//go:build unix

package bench

import (
	"bufio"
	"io"
	"os/exec"
	"testing"

	"ttyrant/internal/must"
)

// BenchmarkSim steps the real program through the first level from another process, as a program that
// plays it would. An operation is a tick, with the player turning and firing, and the wait for its status.
func BenchmarkSim(b *testing.B) {
	sim := exec.Command(buildAsReleased(b), "sim", "-", "--level", "1", "--seed", "1", "--god")
	sim.Env = []string{"HOME=" + b.TempDir()}
	commands, answers := must.Get(sim.StdinPipe()), bufio.NewReader(must.Get(sim.StdoutPipe()))
	must.Do(b, sim.Start())
	ask := func(line string) {
		must.Get(io.WriteString(commands, line))
		must.Get(answers.ReadBytes('\n'))
	}
	ask("+attack; +right; status\n")
	for b.Loop() {
		ask("wait 1; status\n")
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
	must.Do(b, commands.Close())
	must.Do(b, sim.Wait())
	used := sim.ProcessState.UserTime() + sim.ProcessState.SystemTime()
	b.ReportMetric(used.Seconds()*1000/float64(b.N), "cpu-ms/step")
}
