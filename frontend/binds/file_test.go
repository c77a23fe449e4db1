package binds_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
	"ttyrant/internal/must"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "binds.cfg")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func userRig(t *testing.T, text string) (r *rig, path string) {
	r, path = newRig(t), write(t, text)
	r.must(r.binds.LoadUser(path))
	return r, path
}

const flawed = "\ufeffBIND G say a\r\n\r\nbind nokey use\r\nbind y \"say b\r\nbind u say c  # mine\r\nmask team red\r\n"

func TestABadLineIsReportedAndTheOthersApply(t *testing.T) {
	r, path := newRig(t), write(t, flawed)
	err := r.binds.LoadUser(path)
	if err == nil || strings.Count(err.Error(), "\n") != 1 || !strings.Contains(err.Error(), path+":3:6: unknown key") || !strings.Contains(err.Error(), path+":4:8: the quote") {
		t.Errorf("got %v", err)
	}
	same(t, "ran", r.click('g')+r.click('u')+r.output("bindmasks"), "say asay cmode:play, team:red")
	same(t, "the file", read(t, path), flawed)
}

func TestSavingLosesNoLine(t *testing.T) {
	r, path := newRig(t), write(t, flawed)
	_ = r.binds.LoadUser(path)
	edited := strings.TrimPrefix(flawed, "\ufeff") + "# added in an editor, in Latin-1: \xe9\r\n"
	r.must(os.WriteFile(path, []byte(edited), 0o600))
	for _, text := range []string{"use", "reload", "say d"} {
		r.must(r.binds.Set(binds.Trigger{Key: 'u'}, text))
	}
	same(t, "the file", read(t, path), edited+"\r\n# Binds made in the game follow.\r\nbind u say d\r\n")
	r.must(r.binds.RestoreDefaults())
	for line := range strings.Lines(edited) {
		same(t, "kept: "+line, strings.Contains(read(t, path), line), true)
	}
	same(t, "after restoring", r.click('u')+r.click('g'), "")
}

func TestANewFileHasAVersion(t *testing.T) {
	r, path := newRig(t), filepath.Join(t.TempDir(), "new", "binds.cfg")
	r.must(r.binds.LoadUser(path))
	r.exec("unbind w")
	same(t, "the file", read(t, path), "version 1\n\n# Binds made in the game follow.\nunbind w\n")
}

func TestAFileThatCannotBeReadIsNeverWritten(t *testing.T) {
	for _, text := range []string{"version 2\nbind g say a\n", strings.Repeat("bind g say a\n", 30_000)} {
		r, path := newRig(t), write(t, text)
		if r.binds.LoadUser(path) == nil || r.table.Exec("", "bind y use") == nil || r.click('g') != "" || read(t, path) != text {
			t.Errorf("%.20q was used or changed", text)
		}
	}
}

func TestALinkedFileStaysALink(t *testing.T) {
	r, target, link := newRig(t), write(t, "version 1\n"), filepath.Join(t.TempDir(), "binds.cfg")
	must.Link(t, target, link)
	r.must(r.binds.LoadUser(link))
	r.exec("bind g use")
	same(t, "saved through the link", strings.Contains(read(t, target), "bind g use"), true)
}

func TestWhatTheMenuSetsIsInForceAfterARestart(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r, path := userRig(t, "bind w say mine\n")
		want := map[input.Key]string{}
		for range rapid.IntRange(1, 4).Draw(rt, "changes") {
			key := binds.Trigger{Key: rapid.SampledFrom([]input.Key{'w', 'm', ';', '"', ':'}).Draw(rt, "key"), Physical: rapid.Bool().Draw(rt, "hw")}
			if want[key.Key] = rapid.SampledFrom([]string{"", "say a", "say a; say b", "pause"}).Draw(rt, "command"); want[key.Key] == "" {
				r.must(r.binds.Unset(key))
			} else {
				r.must(r.binds.Set(key, want[key.Key]))
			}
		}
		again := newRig(t)
		again.must(again.binds.LoadUser(path))
		for key, text := range want {
			if got := again.click(key); got != text {
				rt.Fatalf("%v runs %q, want %q, after\n%s", key, got, text, read(t, path))
			}
		}
	})
}

func TestTheManualsExampleLoads(t *testing.T) {
	_, example, found := strings.Cut(read(t, "../../docs/controls.md"), "```cfg")
	example, _, _ = strings.Cut(example, "```")
	r, _ := userRig(t, example)
	r.click('g')
	same(t, "the slot chosen", found && r.tick().Slot == 7, true)
}
