package host

import (
	"sync"

	"ttyrant/content"
)

// MazeMod is the name of the built-in mod that holds the maze.
const MazeMod = "maze"

// These read no file, so any player may have them, and all of a server's visitors share them.
var (
	loadBase = sync.OnceValues(func() (*content.Pack, error) { return content.Load() })
	loadMaze = sync.OnceValues(func() (*content.Pack, error) { return content.Load(MazeMod) })
)

// BasePack returns the base game, with no mod.
func (h *Host) BasePack() (*content.Pack, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.library.base()
}

func (l *library) base() (*content.Pack, error) {
	if len(l.pack.Mods) == 0 {
		return l.pack, nil
	}
	return loadBase()
}

// MazePack returns the base game with the maze, and no other mod.
func MazePack() (*content.Pack, error) { return loadMaze() }
