package content

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"ttyrant/internal/crash"
)

// settle is how long files must be left alone before they are read. An editor saves in several steps.
const settle = 25 * time.Millisecond

// Reload is the outcome of loading again: a Pack, or the Problems that prevent one.
type Reload struct {
	Pack *Pack
	Err  error
}

// Watcher loads a pack's mods again whenever one of their files changes.
type Watcher struct {
	// C holds the newest outcome. An older one that was not taken is dropped.
	C <-chan Reload

	files   *fsnotify.Watcher
	sources []Source
	done    chan struct{}
}

// Watch starts to watch those of a pack's mods that are on disk.
func Watch(pack *Pack) (*Watcher, error) {
	reloads := make(chan Reload, 1)
	w := &Watcher{C: reloads, sources: pack.sources, done: make(chan struct{})}
	if !slices.ContainsFunc(w.sources, func(s Source) bool { return s.path != "" }) {
		return w, nil
	}
	var err error
	w.files, err = fsnotify.NewWatcher()
	if err == nil {
		err = w.addFolders(pack)
		if err != nil {
			w.files.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot watch the mods for changes: %w", err)
	}
	crash.Go(func() { w.run(reloads) })
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() {
	if w.files != nil {
		w.files.Close()
		<-w.done
	}
}

// addFolders watches folders, never files, because editors replace a file to save it.
func (w *Watcher) addFolders(pack *Pack) error {
	var folders []string
	for _, s := range w.sources {
		if s.path == "" {
			continue
		}
		target := realPath(s.Source)
		folders = append(folders, filepath.Dir(s.Source), filepath.Dir(target))
		_ = filepath.WalkDir(target, func(path string, entry fs.DirEntry, err error) error { // loading reports what is unreadable
			if err == nil && entry.IsDir() {
				if path != target && ignored(entry.Name()) {
					return fs.SkipDir
				}
				folders = append(folders, path)
			}
			return nil
		})
	}
	if pack != nil {
		folders = append(folders, pack.artFolders...)
	}
	for _, folder := range folders {
		if err := w.files.Add(folder); err != nil && !os.IsPermission(err) && !os.IsNotExist(err) {
			return err
		}
	}
	return nil
}

// realPath follows links, where it can.
func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func (w *Watcher) run(reloads chan Reload) {
	defer close(w.done)
	var due <-chan time.Time
	for {
		select {
		case event, open := <-w.files.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && w.concerns(event) {
				due = time.After(settle)
			}
		case err := <-w.files.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				due = time.After(settle)
			}
		case <-due:
			reload := w.reload()
			select {
			case <-reloads:
			default:
			}
			reloads <- reload
		}
	}
}

// concerns reports whether an event could change what loads.
func (w *Watcher) concerns(event fsnotify.Event) bool {
	name := filepath.Base(event.Name)
	media := hasExtension(name, ".png", ".wav", ".ogg")
	subfolder := filepath.Ext(name) == "" && !event.Has(fsnotify.Write) && !hasExtension(name, "~")
	return slices.ContainsFunc(w.sources, func(s Source) bool {
		target := realPath(s.Source)
		switch {
		case s.path == "":
			return false
		case event.Name == s.Source || event.Name == target:
			return true
		case ignored(name):
			return false
		case isText(filepath.Base(s.Source)):
			return media && within(filepath.Dir(s.Source), event.Name)
		}
		return within(target, event.Name) && (media || subfolder || isText(name) || misnamed(name) != "")
	})
}

func within(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

func (w *Watcher) reload() Reload {
	// A new folder is watched before it is read, so that no save falls between.
	// One that cannot be watched still loads.
	_ = w.addFolders(nil)
	sources := make([]Source, len(w.sources))
	for i, s := range w.sources {
		sources[i] = s
		if s.path != "" {
			sources[i] = openPath(s.path)
		}
	}
	pack, err := Compile(sources...)
	if err == nil {
		_ = w.addFolders(pack)
	}
	return Reload{pack, err}
}
