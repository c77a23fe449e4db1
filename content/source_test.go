package content_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"
	"golang.org/x/text/encoding/unicode"

	"ttyrant/content"
	"ttyrant/internal/must"
	"ttyrant/world/assets"
)

type files map[string]string

func writeFiles(t testing.TB, dir string, all files) string {
	t.Helper()
	for name, text := range all {
		must.Do(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must.Do(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	return dir
}

// writeZip packs files, and after them any headers as they are.
func writeZip(t testing.TB, all files, raw ...*zip.FileHeader) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		file, err := archive.Create(name)
		must.Do(t, err)
		_, err = file.Write([]byte(all[name]))
		must.Do(t, err)
	}
	for _, header := range raw {
		_, err := archive.CreateRaw(header)
		must.Do(t, err)
	}
	must.Do(t, archive.Close())
	return filepath.Join(writeFiles(t, t.TempDir(), files{"My Mod.zip": data.String()}), "My Mod.zip")
}

func picture(t testing.TB, width, height int) string {
	t.Helper()
	var data bytes.Buffer
	must.Do(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return data.String()
}

func TestFileFolderAndZipLoadAlike(t *testing.T) {
	art := picture(t, 4, 4)
	// The name on disk has another case, and its accents as macOS writes them.
	mod := files{"gun.toml": railgun + `[sprite.sword]` + "\nfile = 'Art\\épée.png'", "art/e\u0301pe\u0301e.PNG": art}
	nested := files{"__MACOSX/top/._gun.toml": "\x00\x05", "top/.DS_Store": "\x00", "top/gun.toml~": "old", "top/binds.cfg": "bind g reload\r\n"}
	for name, text := range mod {
		nested["top/"+name] = text
	}
	folder := writeFiles(t, t.TempDir(), mod)
	want := load(t, railgun).Parts().DigestOfAll()
	for _, path := range []string{folder, filepath.Join(folder, "gun.toml"), writeFiles(t, t.TempDir(), nested), writeZip(t, mod), writeZip(t, nested)} {
		pack, err := content.Load(path, path)
		must.Do(t, err)
		equal(t, path, pack.Parts().DigestOfAll(), want)
		equal(t, "mods", len(pack.Mods), 1)
		file := pack.Rules.Sprites[len(pack.Rules.Sprites)-1].File
		data, err := fs.ReadFile(file.FS, file.Path)
		must.Do(t, err)
		equal(t, "picture", string(data), art)
	}
	pack, err := content.Load(writeZip(t, nested))
	must.Do(t, err)
	equal(t, "binds", []string{pack.Binds[0].Mod, pack.Binds[0].Text}, []string{"my mod", "bind g reload\n"})
}

func TestFilesLoadAsEditorsSaveThem(t *testing.T) {
	clean := strings.Replace(railgun, "Railgun", "Épée 電磁砲", 1) + "\n[level.l]\nmap = '''\n#######\n#>...X#\n#######\n'''\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	must.Do(t, err)
	want := load(t, clean)
	for name, text := range map[string]string{
		"crlf":           crlf,
		"bom":            "\ufeff" + crlf,
		"utf-16":         utf16,
		"no last line":   strings.TrimSpace(clean),
		"tabs and blank": strings.NewReplacer(" = ", "\t=\t", "}\n", "}  \t\n\n\t").Replace(clean),
		"whole numbers":  strings.NewReplacer("2.0", "2", "= 6,", "= 6.0,").Replace(clean),
		"capitals":       strings.NewReplacer("weapon.railgun", "Weapon.RailGun", "cooldown", "Cooldown", "press", "PRESS", "plasma", "Plasma", "chaingun", "Chaingun", "ccff", "CCFF").Replace(clean),
	} {
		got := load(t, text)
		equal(t, name, got.Parts().DigestOfAll(), want.Parts().DigestOfAll())
		equal(t, name, weapon(t, got, "railgun"), weapon(t, want, "railgun"))
	}
	equal(t, "ansi", problems(t, content.FromText("m", gun+"name = '\xc9p\xe9e'")), []string{"m.toml:5:9: this character is in an old encoding; save the file as UTF-8"})
}

func TestBadModsAreRefused(t *testing.T) {
	const sprite = "[sprite.s]\nfile = 'a.png'\n"
	folder := func(all files) string { return writeFiles(t, t.TempDir(), all) }
	link := &zip.FileHeader{Name: "a.png"}
	link.SetMode(fs.ModeSymlink)
	sparse := folder(files{"m.toml": "", "big.wav": ""})
	must.Do(t, os.Truncate(filepath.Join(sparse, "big.wav"), 257<<20))
	for _, test := range [][2]string{
		{"arsenl", `did you mean "arsenal"`},
		{filepath.Join(folder(files{"gun.toml": ""}), "gnu.toml"), `gun.toml"?`},
		{filepath.Join(folder(files{"a.png": ""}), "a.png"), "a mod is a .toml file"},
		{filepath.Join(folder(files{"m.zip": "junk"}), "m.zip"), "not a zip"},
		{folder(files{"readme.md": ""}), "holds no .toml"},
		{folder(files{"gun.toml.txt": ""}), `did you mean "gun.toml"`},
		{folder(files{"m.toml": "", "bind.cfg": ""}), `did you mean "binds.cfg"`},
		{folder(files{"m.toml": sprite, "aa.png": ""}), `did you mean "aa.png"`},
		{folder(files{"m.toml": sprite, "a.png": "GIF89a"}), "not a PNG"},
		{folder(files{"m.toml": sprite, "a.png": picture(t, 4097, 1)}), "at most 4096"},
		{folder(files{"m.toml": sprite + "frame = [9, 8]", "a.png": picture(t, 8, 8)}), "does not fit"},
		{folder(files{"m.toml": sprite + "frame = [4, 4]\nwalk = { first = 1, frames = 2, facings = 2 }", "a.png": picture(t, 8, 8)}), "runs to frame 4"},
		{folder(files{"m.toml": "[texture.t]\nfile = 'a.png'\nframes = 3", "a.png": picture(t, 8, 8)}), "does not divide"},
		{folder(files{"m.toml": "[sound.s]\nfile = 'a.wav'", "a.wav": "ID3, which is an MP3"}), "not a WAV"},
		{sparse, "at most 256 MB"},
		{writeZip(t, files{"m.toml": ""}, &zip.FileHeader{Name: "a", UncompressedSize64: 200 << 20}, &zip.FileHeader{Name: "b", UncompressedSize64: 57 << 20}), "at most 256 MB"},
		{writeZip(t, files{"m.toml": strings.Repeat("\n", 17<<20)}), "at most 16 MB of text"},
		{writeZip(t, files{"../m.toml": ""}), "leaves the mod"},
		{writeZip(t, files{`..\m.toml`: ""}), "leaves the mod"},
		{writeZip(t, files{}, &zip.FileHeader{Name: "m.toml", Flags: 1}), "password"},
		{writeZip(t, files{}, &zip.FileHeader{Name: "m.toml", Method: 14}), "other than Deflate"},
		{writeZip(t, files{"m.toml": "[sprite.s]\nfile = 'я.png'", "\xef.png": ""}), "UTF-8 names"},
		{writeZip(t, files{"m.toml": sprite}, link), "is a link"},
	} {
		if got := problems(t, content.Open(test[0])); len(got) != 1 || !strings.Contains(got[0], test[1]) {
			t.Errorf("got %q, want %q", got, test[1])
		}
	}
}

func TestLinksCannotLeaveAMod(t *testing.T) {
	dir := writeFiles(t, t.TempDir(), files{"secret/a.png": picture(t, 1, 1), "secret/b.toml": "", "mod/own.png": picture(t, 1, 1)})
	mod := filepath.Join(dir, "mod")
	must.Link(t, "own.png", filepath.Join(mod, "inside.png"))
	writeFiles(t, mod, files{"m.toml": "[sprite.s]\nfile = 'inside.png'"})
	_, err := content.Load(mod)
	must.Do(t, err)

	for link, target := range (files{"a.png": "../secret/a.png", "b.toml": filepath.Join(dir, "secret/b.toml"), "door": "../secret"}) {
		must.Link(t, target, filepath.Join(mod, link))
	}
	writeFiles(t, mod, files{"m.toml": "[sprite.s]\nfile = 'a.png'\n[sprite.t]\nfile = 'door/a.png'"})
	for path, count := range map[string]int{mod: 5, filepath.Join(mod, "m.toml"): 2} {
		got := strings.Join(problems(t, content.Open(path)), "\n")
		equal(t, got, strings.Count(got, "leads out of the mod"), count)
	}
}

// The frontends keep decoded art whose File is equal after a reload.
func TestOnlyFilesThatCannotChangeAreEqualAcrossLoads(t *testing.T) {
	dir := writeFiles(t, t.TempDir(), files{"m.toml": "[sprite.s]\nfile = 'a.png'", "a.png": picture(t, 1, 1)})
	base := content.Base()
	var loads [2][]assets.Sprite
	for i := range loads {
		pack, err := content.Compile(base, content.Open(dir))
		must.Do(t, err)
		loads[i] = pack.Rules.Sprites
	}
	last := len(loads[0]) - 1
	equal(t, "built in, on disk", []bool{loads[0][1] == loads[1][1], loads[0][last] == loads[1][last]}, []bool{true, false})
}

func TestUserModsLoadByName(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
	writeFiles(t, content.ModsDir(), files{"Rail.toml": "#:schema s.json\n# A big gun.\n" + railgun, "notes.txt": ""})
	listings := content.Available()
	mod := content.Mod{Name: "rail", Source: filepath.Join(content.ModsDir(), "Rail.toml")}
	equal(t, "first", []any{listings[0].Name, listings[0].BuiltIn}, []any{"arsenal", true})
	equal(t, "last", listings[len(listings)-1], content.Listing{Mod: mod, About: "A big gun."})
	pack, err := content.Load("rail")
	must.Do(t, err)
	equal(t, "mods", []string{pack.Mods[0].Name, pack.Mods[0].Source}, []string{mod.Name, mod.Source})
}

func TestWatcherReloadsOnEverySave(t *testing.T) {
	for name, target := range map[string]string{"folder": ".", "file": "gun.toml"} {
		t.Run(name, func(t *testing.T) {
			dir := writeFiles(t, t.TempDir(), files{"gun.toml": gun})
			pack, err := content.Load(filepath.Join(dir, target))
			must.Do(t, err)
			watcher, err := content.Watch(pack)
			must.Do(t, err)
			defer watcher.Close()
			// On a busy machine a reload may fall between the steps of a save.
			await := func(what string, is func(content.Reload) bool) {
				for timeout := time.After(30 * time.Second); ; {
					select {
					case reload := <-watcher.C:
						if is(reload) {
							return
						}
					case <-timeout:
						t.Fatal("never saw", what)
					}
				}
			}
			awaitSlot := func(slot int32) {
				await("the new slot", func(r content.Reload) bool {
					return r.Err == nil && r.Pack.Rules.Weapons[len(r.Pack.Rules.Weapons)-1].Slot == slot
				})
			}

			writeFiles(t, dir, files{"gun.toml": gun + "slot = 2"})
			awaitSlot(2)
			writeFiles(t, dir, files{"gun.toml": gun + "slot = 22"})
			await("the mistake", func(r content.Reload) bool { return r.Err != nil && strings.Contains(r.Err.Error(), "gun.toml:5:8") })
			writeFiles(t, dir, files{"gun.tmp": gun + "slot = 3"})
			must.Do(t, os.Rename(filepath.Join(dir, "gun.tmp"), filepath.Join(dir, "gun.toml")))
			awaitSlot(3)
			if name == "folder" {
				for _, slot := range []int32{4, 5} {
					writeFiles(t, dir, files{"new/patch.toml": "[weapon.gun]\nslot = " + string('0'+slot)})
					awaitSlot(slot)
				}
			}
		})
	}
}

func TestZipsLoadAsArchiversWriteThem(t *testing.T) {
	const mod = "[sprite.sword]\nfile = 'art/épée.png'"
	art := picture(t, 4, 4)
	for name, entries := range map[string]files{
		"backslashes":    {`top\`: "", `top\m.toml`: mod, `top\art\`: "", `top\art\épée.png`: art},
		"code page 437":  {"cr\x82dits/m.toml": mod, "cr\x82dits/art/\x82p\x82e.png": art},
		"dot":            {"./": "", "./m.toml": mod, "./art/": "", "./art/épée.png": art},
		"dot, backslash": {`.\m.toml`: mod, `.\art\épée.png`: art},
		"leading slash":  {"/": "", "/m.toml": mod, "/art//épée.png": art},
		"macOS":          {"e\u0301/m.toml": mod, "e\u0301/art/e\u0301pe\u0301e.png": art, "__MACOSX/._m.toml": "\x00"},
		"WSL":            {"m.toml": mod, "m.toml:Zone.Identifier": "", "art/épée.png": art},
	} {
		pack, err := content.Load(writeZip(t, entries))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		file := pack.Rules.Sprites[len(pack.Rules.Sprites)-1].File
		equal(t, name, string(must.Get(fs.ReadFile(file.FS, file.Path))), art)
	}
}

func TestAllPacksHaveTheSameFilesForTheBaseArt(t *testing.T) {
	plain, modded := must.Get(content.Load()), must.Get(content.Load("maze"))
	if plain.Rules.Sprites[1].File != modded.Rules.Sprites[1].File {
		t.Error("a renderer would decode the art again")
	}
}
