package content

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"ttyrant/internal/command"
	"ttyrant/internal/plain"
)

// ModsDir returns the folder that holds the user's mods.
func ModsDir() string { return filepath.Join(xdg.ConfigHome, "ttyrant", "mods") }

// Listing is a mod that can be loaded by name. Where mods share a name, its Name is that of its file.
type Listing struct {
	Mod
	// About is the comment that its first file begins with.
	About   string
	BuiltIn bool
}

// Available lists the built-in mods and then those in [ModsDir], whether or not they load.
func Available() []Listing {
	var listings []Listing
	installed := Installed()
	for _, mod := range slices.Concat(builtInMods(), installed) {
		source := Open(mod.Source)
		mod.Name = distinctName(mod, installed)
		listings = append(listings, Listing{mod, source.about(), source.trusted})
	}
	return listings
}

// distinctName returns the plainest name that finds this mod and no other.
func distinctName(mod Mod, installed []Mod) string {
	file := filepath.Base(mod.Source)
	for _, name := range []string{mod.Name, file} {
		if source, _ := locate(name, installed); source == mod.Source {
			return name
		}
	}
	return file + "/" // a folder with the name of a built-in mod
}

// about returns the first comment line of mod.toml, or else of the first file.
func (s *Source) about() string {
	if len(s.data) == 0 {
		return ""
	}
	first := max(0, slices.IndexFunc(s.data, func(f dataFile) bool { return filepath.Base(f.name) == "mod.toml" }))
	for line := range strings.Lines(s.data[first].text) {
		if comment, ok := strings.CutPrefix(line, "#"); !ok {
			break
		} else if !strings.HasPrefix(comment, ":") { // not a directive for editors
			return strings.TrimSpace(plain.Text(comment))
		}
	}
	return ""
}

func builtInMods() []Mod {
	var mods []Mod
	folders, _ := embedded.ReadDir(".") // the root always exists
	for _, folder := range folders {
		if name := folder.Name(); name != baseName && name != "testdata" {
			mods = append(mods, Mod{Name: name, Source: name})
		}
	}
	return mods
}

func isBuiltIn(name string) bool {
	return name == baseName || slices.Contains(builtInMods(), Mod{Name: name, Source: name})
}

// Installed lists the mods in [ModsDir], without reading them.
func Installed() []Mod {
	var mods []Mod
	entries, _ := os.ReadDir(ModsDir()) // most users have none
	for _, entry := range entries {
		path := filepath.Join(ModsDir(), entry.Name())
		if info, err := os.Stat(path); err == nil && !ignored(entry.Name()) && (info.IsDir() || hasExtension(path, ".toml", ".zip")) {
			mods = append(mods, ModAt(path))
		}
	}
	return mods
}

// CheckInstallable reports why a mod at a path in [ModsDir] could not be found by its name.
func CheckInstallable(path string) error {
	name := ModAt(path).Name
	if ignored(filepath.Base(path)) || !hasExtension(path, ".toml", ".zip") {
		return errors.New("a mod to install is a .toml file or a .zip, whose name does not begin with a dot")
	}
	if isBuiltIn(name) {
		return fmt.Errorf("%s is the name of a built-in mod; rename the file", name)
	}
	for _, other := range Installed() {
		if other.Named(name) && other.Source != path {
			return fmt.Errorf("%s is already installed under that name; move it away, or rename the new file", other.Source)
		}
	}
	return nil
}

// Open reads a mod. It looks for a built-in mod of that name, then for a .toml
// file, a folder or a .zip at that path, then for that name in [ModsDir].
func Open(mod string) Source {
	if onDisk(mod) {
		return openPath(mod)
	}
	source, err := locate(mod, Installed())
	switch {
	case err != nil:
		return Source{problems: Problems{{File: mod, Message: err.Error()}}}
	case isBuiltIn(source):
		return builtIn(source)
	}
	return openPath(source)
}

// onDisk reports whether [Open] takes a word for a path.
func onDisk(mod string) bool {
	_, err := os.Stat(mod)
	return !isBuiltIn(strings.ToLower(mod)) && !errors.Is(err, fs.ErrNotExist)
}

// Resolve returns the Source of the mod that [Open] would read.
func Resolve(mod string) (string, error) {
	if onDisk(mod) {
		return filepath.Abs(mod)
	}
	return locate(mod, Installed())
}

// Locate returns the Source of a mod that the settings name. Unlike [Open], it
// never takes a bare name for something in the current folder.
func Locate(name string) (string, error) {
	source, err := locate(name, Installed())
	if err == nil {
		return source, nil
	}
	if isPath := filepath.Base(name) != strings.TrimSuffix(name, "/"); isPath {
		return filepath.Abs(name)
	}
	return "", Problems{{File: name, Message: err.Error()}}
}

// locate returns the Source of the one built-in or installed mod that a name means.
func locate(name string, installed []Mod) (string, error) {
	lower, file := strings.ToLower(name), strings.TrimSuffix(name, "/")
	if isBuiltIn(lower) {
		return lower, nil
	}
	for _, matches := range []func(Mod) bool{
		func(mod Mod) bool { return filepath.Base(mod.Source) == file },
		func(mod Mod) bool { return sameName(filepath.Base(mod.Source), file) },
		func(mod Mod) bool { return mod.Named(name) },
		func(mod Mod) bool { return mod.FormerName() == lower },
	} {
		var files []string
		for _, mod := range installed {
			if matches(mod) {
				files = append(files, filepath.Base(mod.Source))
			}
		}
		if len(files) == 1 {
			return filepath.Join(ModsDir(), files[0]), nil
		}
		if len(files) > 1 {
			return "", fmt.Errorf("this could be any of %q in the mods folder; choose one by its file's name", files)
		}
	}
	near := command.Nearest(name, candidateNames(name, installed))
	for _, file := range []string{name + ".zip", name + ".toml"} {
		if _, err := os.Stat(file); err == nil {
			near = file
		}
	}
	return "", errors.New("there is no such mod, file or folder" + advice(near, nil))
}

// candidateNames lists what a name that finds nothing may have meant.
func candidateNames(name string, installed []Mod) (names []string) {
	for _, mod := range slices.Concat(installed, builtInMods()) {
		names = append(names, mod.Name)
	}
	siblings, _ := os.ReadDir(filepath.Dir(name)) // only for the suggestion
	for _, sibling := range siblings {
		path := filepath.Join(filepath.Dir(name), sibling.Name())
		if path != name && (sibling.IsDir() || hasExtension(path, ".toml", ".zip")) {
			names = append(names, path)
		}
	}
	return names
}
