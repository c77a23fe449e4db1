//go:build integration

package audio_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ttyrant/frontend/audio"
)

// server is a private PulseAudio that plays into nothing, and a recording of what it plays.
type server struct {
	t       *testing.T
	folder  string
	process *exec.Cmd

	mutex sync.Mutex
	heard clip
	// onset is when the first loud sample in heard arrived.
	onset time.Time
}

const audible = 0.02

// newServer points this process, and so the game that it starts, at a server that is not running yet.
func newServer(t *testing.T) *server {
	s := &server{t: t, folder: t.TempDir()}
	t.Setenv("PULSE_SERVER", "unix:"+s.socket())
	t.Setenv("PULSE_COOKIE", filepath.Join(s.folder, "cookie"))
	return s
}

func (s *server) socket() string { return filepath.Join(s.folder, "native") }

func (s *server) spawn(output io.Writer, name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = append(os.Environ(), "HOME="+s.folder, "XDG_RUNTIME_DIR="+s.folder, "XDG_CONFIG_HOME="+s.folder)
	command.Stdout = output
	if err := command.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { kill(command) })
	return command
}

func kill(command *exec.Cmd) {
	_ = command.Process.Kill()
	_ = command.Wait()
}

func (s *server) start() {
	_ = os.Remove(s.socket())
	// With rewinds, the sink's monitor would not be what a listener hears.
	s.process = s.spawn(nil, "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no",
		"-L", "module-null-sink sink_name=nothing rate=32000 format=s16le norewinds=1",
		"-L", "module-native-protocol-unix socket="+s.socket()+" auth-cookie="+os.Getenv("PULSE_COOKIE"))
	s.await("the server's socket", func() bool { _, err := os.Stat(s.socket()); return err == nil })
	s.clear()
	s.spawn(s, "parec", "--device=nothing.monitor", "--format=s16le", "--rate=32000", "--channels=2", "--latency-msec=5")
	s.await("the recording", func() bool { return len(s.recording()) > 0 })
}

// Write takes parec's output.
func (s *server) Write(pcm []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	c := decode(pcm)
	s.heard = append(s.heard, c...)
	if s.onset.IsZero() && c.peak() > audible {
		s.onset = time.Now()
	}
	return len(pcm), nil
}

func (s *server) clear() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.heard, s.onset = nil, time.Time{}
}

func (s *server) recording() clip {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.heard)
}

func (s *server) await(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatal("gave up waiting for " + what)
		}
	}
}

// hear does something, and returns the given length of the first sound that follows, and how late it came.
// It leaves out the gaps of pure silence that the server plays whenever a busy machine feeds it late.
func (s *server) hear(length time.Duration, act func()) (c clip, delay time.Duration) {
	s.t.Helper()
	s.clear()
	began := time.Now()
	act()
	s.await("a sound", func() bool {
		c = slices.DeleteFunc(s.recording(), func(x [2]float64) bool { return x == [2]float64{} })
		start := slices.IndexFunc(c, func(x [2]float64) bool { return clip{x}.peak() > audible })
		c = c[max(0, start):]
		return start >= 0 && len(c) >= rate.N(length)
	})
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return c[:rate.N(length)], s.onset.Sub(began)
}

func (s *server) awaitSilence() {
	s.t.Helper()
	s.clear()
	s.await("silence", func() bool {
		c := s.recording()
		start := len(c) - rate.N(300*time.Millisecond)
		return start > 0 && c[start:].peak() < audible/10
	})
}

func (s *server) streams() int {
	list, _ := exec.Command("pactl", "list", "short", "sink-inputs").Output()
	return bytes.Count(list, []byte("\n"))
}

func TestAServerIsNamedLetGoOfAndFoundAgain(t *testing.T) {
	s := newServer(t)
	s.start()
	if got, err := audio.Status(); err != nil || !strings.Contains(got, `on "nothing"`) {
		t.Fatalf("the status is %q, %v", got, err)
	}
	p := audio.New(tones())
	defer p.Close()
	playing := audio.State{Music: 1, MusicVolume: 1}
	if c, _ := s.hear(200*time.Millisecond, func() { p.Set(playing) }); c.at(400) < 10*c.at(450) || s.streams() != 1 {
		t.Errorf("heard %.3f at 400 Hz and %.3f beside it, from %d streams", c.at(400), c.at(450), s.streams())
	}
	p.Set(audio.State{Music: 1, MusicVolume: 1, Paused: true})
	s.await("the stream to close in a pause", func() bool { return s.streams() == 0 })
	s.hear(time.Millisecond, func() { p.Set(playing) })

	kill(s.process)
	s.start()
	s.hear(time.Millisecond, func() {})
}
