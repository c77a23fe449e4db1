package record_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"ttyrant/app/record"
	"ttyrant/app/script"
	"ttyrant/app/stored"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/version"
	"ttyrant/systems"
)

var base = sync.OnceValue(func() *content.Pack { return must.Get(content.Load()) })

func always(pack *content.Pack) record.Loader {
	return func([]content.Mod) (*content.Pack, error) { return pack, nil }
}

// recorded records what a function plays, and returns the file and the last status.
func recorded(t testing.TB, pack *content.Pack, level string, play func(*script.Runner) error) (string, game.Status) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.rec")
	runner, recorder := must.Get(script.New(pack, game.Options{Level: level, Seed: 5}, io.Discard)), must.Get(record.Create(path))
	runner.Record(recorder)
	must.Do(t, play(runner))
	must.Do(t, recorder.Close())
	return path, runner.Game().Status(0)
}

func commands(text string) func(*script.Runner) error {
	return func(runner *script.Runner) error { return runner.Run("", text) }
}

func playToEnd(path string, pack *content.Pack) (*record.Player, error) {
	player, err := record.Open(path, always(pack))
	for more := err == nil; more; {
		more, err = player.Step()
	}
	return player, err
}

var format = stored.Format{Name: "recording", Version: 2}

func unpack(path string) []byte {
	return must.Get(format.Read(bytes.NewReader(must.Get(os.ReadFile(path)))))
}

// repack writes contents with a good checksum, so that damage gets past the wrapper.
func repack(t testing.TB, path string, contents []byte) {
	file := bytes.NewBufferString("ttyrant recording 1\n")
	packed := must.Get(gzip.NewWriterLevel(file, gzip.NoCompression))
	must.Get(packed.Write(contents))
	must.Do(t, packed.Close())
	must.Do(t, os.WriteFile(path, file.Bytes(), 0o600))
}

const eventful = "bot 700; save; give rocket; spawn imp 2; bot 300; load; +forward; wait 50; next; god; bot 1000; wait 5000; restart; +attack; wait 20; spawn imp 1"

func TestPlaybackAndSeekingComeToTheSameWorld(t *testing.T) {
	t.Parallel()
	pack := base()
	path, want := recorded(t, pack, "1", commands(eventful))
	player, hashes := must.Get(record.Open(path, always(pack))), map[int]uint64{}
	ticks := []int{6800, 3, 1000, 1020, 999, 6460, 700}
	for _, tick := range ticks {
		hashes[tick] = 0
	}
	for more := true; more; {
		more = must.Get(player.Step())
		if _, wanted := hashes[player.Tick()]; wanted {
			hashes[player.Tick()] = player.Game().Hash()
		}
	}
	if got := player.Game().Status(0); got.Hash != want.Hash || player.Tick() != player.Len() {
		t.Fatalf("played to %+v, want %+v", got, want)
	}
	for _, tick := range ticks {
		must.Do(t, player.Seek(tick))
		if player.Tick() != tick || player.Game().Hash() != hashes[tick] {
			t.Errorf("seeking to tick %d came to another world", tick)
		}
	}
}

func TestARecordingMadeUnderOtherRulesSaysSo(t *testing.T) {
	t.Parallel()
	const stronger, repainted = "[weapon.pistol]\ndamage = { amount = 2 }\n", "[weapon.pistol]\nlook = { tint = '#ff0000' }\n"
	path, _ := recorded(t, must.Get(content.LoadText("")), "range", commands("wait 5"))
	if _, err := playToEnd(path, must.Get(content.LoadText(stronger))); err == nil || !strings.Contains(err.Error(), "other rules") {
		t.Errorf("with other numbers: %v", err)
	}
	if _, err := playToEnd(path, must.Get(content.LoadText(repainted))); err != nil {
		t.Errorf("with another look: %v", err)
	}
}

func TestWhatCameBeforeALiveReloadIsLeftOut(t *testing.T) {
	t.Parallel()
	edited := must.Get(content.LoadText("[weapon.pistol]\ndamage = { amount = 2 }\n"))
	path, want := recorded(t, must.Get(content.LoadText("")), "range", func(runner *script.Runner) error {
		must.Do(t, runner.Run("", "spawn dummy 3; +attack; wait 40"))
		must.Do(t, runner.Game().Reload(edited))
		return runner.Run("", "wait 40")
	})
	if player := must.Get(playToEnd(path, edited)); player.Game().Status(0).Hash != want.Hash || !strings.HasPrefix(player.Notice(), "40 ticks") {
		t.Errorf("got %+v, with the notice %q", player.Game().Status(0), player.Notice())
	}
}

func TestADamagedRecordingSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	pack := base()
	path, _ := recorded(t, pack, "range", commands("wait 70; spawn dummy 3; wait 400"))
	file, contents := must.Get(os.ReadFile(path)), unpack(path)
	for want, damage := range map[string]func(){
		"at tick 120 the hash":      func() { repack(t, path, bytes.Replace(contents, []byte("dummy 3"), []byte("dummy 4"), 1)) },
		"a recording may not: save": func() { repack(t, path, bytes.Replace(contents, []byte("spawn dummy 3"), []byte("save /tmp/xyz"), 1)) },
		"ttyrant " + version.Number + " plays it": func() {
			repack(t, path, bytes.Replace(contents, fmt.Append(nil, `{"Rules":`, systems.Version), []byte(`{"Rules":0`), 1))
		},
		"cut short, after tick 300": func() {
			must.Do(t, os.WriteFile(path, file[:bytes.LastIndex(file[:len(file)-16], []byte{0, 0, 255, 255})+4], 0o600))
		},
		"newer ttyrant": func() { must.Do(t, os.WriteFile(path, bytes.Replace(file, []byte("g 2"), []byte("g 9"), 1), 0o600)) },
	} {
		damage()
		if _, err := playToEnd(path, pack); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestRecordingNeverReplacesAnotherKindOfFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "notes.txt")
	must.Do(t, os.WriteFile(path, []byte("mine\n"), 0o600))
	if _, err := record.Create(path); err == nil || string(must.Get(os.ReadFile(path))) != "mine\n" {
		t.Errorf("got %v", err)
	}
}

// The sample was written by 0.1.0, and is never written again.
func TestSnapshotsOpenWhateverLiesBetweenThem(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.rec")
	const shortIntent, lostCommand, unknownTag = "I\x02\x01\x00", "C\x05dance", "Z\x01z"
	repack(t, path, append(unpack("testdata/version1.rec"), shortIntent+lostCommand+unknownTag...))
	pack := base()
	if _, err := playToEnd(path, pack); err == nil || !strings.Contains(err.Error(), "ttyrant 0.1.0 plays it") {
		t.Errorf("playing it: %v", err)
	}
	if level := must.Get(game.Resume(pack, must.Get(record.ReadState(path)))).Level().ID; level != "slag_gate" {
		t.Errorf("its last snapshot is of %s", level)
	}
}

func FuzzOpen(f *testing.F) {
	pack := must.Get(content.LoadText("[level.yard]\nmap = '''\n#######\n#>oi+X#\n#######\n'''\n"))
	path, _ := recorded(f, pack, "yard", commands("+attack; wait 3; give rocket; +forward; wait 70; restart; wait 2"))
	f.Add(unpack(path))
	f.Fuzz(func(t *testing.T, contents []byte) {
		repack(t, path, contents)
		listed := record.Folder{Dir: filepath.Dir(path)}.List()[0]
		player, err := record.Open(path, always(pack))
		if err != nil {
			return
		}
		if listed.Err != nil || listed.Ticks != player.Len() {
			t.Errorf("one of %d ticks is listed as %+v", player.Len(), listed)
		}
		err = player.Seek(100)
		if err == nil && player.Tick() > player.Len() {
			t.Errorf("tick %d of %d", player.Tick(), player.Len())
		}
	})
}

func TestCheckpointsAndSecretExitsPlayBack(t *testing.T) {
	t.Parallel()
	pack := must.Get(content.LoadText(`
[level.fork]
timers = [{ after = 1, send = "rung" }]
checkpoints = ["rung"]
legend = { S = { exit_to = "range" } }
map = """
############
#>.......S.#
#X........i#
############
"""`))
	path, want := recorded(t, pack, "fork", commands("wait 90; hurt 99; wait 9; restart checkpoint; +attack; wait 200; +forward; wait 300; next; wait 70"))
	if got := must.Get(playToEnd(path, pack)).Game().Status(0); got.Hash != want.Hash || got.Level != "range" {
		t.Errorf("played to %+v, want %+v", got, want)
	}
}

func TestARunWithUpgradesPlaysBack(t *testing.T) {
	t.Parallel()
	pack := base()
	path, want := recorded(t, pack, "daily_run", commands("god; give live_wire; bot; upgrade 2; next; bot 900"))
	played := must.Get(playToEnd(path, pack)).Game()
	if got := played.Status(0); got.Hash != want.Hash || len(played.Upgrades(0)) != 2 {
		t.Errorf("it ended on %s, not %s, with the upgrades %v", got.Hash, want.Hash, played.Upgrades(0))
	}
	if _, err := playToEnd(path, must.Get(content.LoadText("[shot.live_wire_arc]\ndamage = { amount = 9 }"))); err == nil {
		t.Error("it played under another upgrade")
	}
}
