// Package record writes and plays recordings.
//
// A recording is a [stored] file of entries, each a tag byte, a varint length and
// that many bytes. Live play and playback feed the game the same Intents and
// commands, and stored hashes prove that they come to the same world.
//
// That framing and the two tags of snapshots are the same in every version, so
// any release can reach the snapshots. All other entries are read only under
// the rules that wrote them.
package record

import (
	"ttyrant/app/stored"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/version"
	"ttyrant/systems"
)

var format = stored.Format{Name: "recording", Version: 2, OpenEnded: true}

// tag is the kind of an entry.
type tag byte

const (
	// tagChapter holds a snapshot at which the world was replaced: a level's start, a load, a live reload, or a player joining or leaving.
	tagChapter tag = 'S'
	// tagKeyframe holds a snapshot that is only there to seek to.
	tagKeyframe tag = 'K'
	// tagIntent holds a varint count of ticks, and their Intent for each seat in little-endian order.
	tagIntent tag = 'I'
	// tagCommand holds a seat's number in one byte, and the text of its command.
	tagCommand tag = 'C'
	// tagHash holds the world's hash at this point, little-endian.
	tagHash tag = 'H'
	// tagOutcome holds the game.Outcome in one byte, where a level is won or lost. Only a list of recordings reads it.
	tagOutcome tag = 'O'
	// tagFailed holds failedBody. It is the last entry of a run that ended in an error.
	tagFailed tag = 'F'
)

const failedBody = "failed"

func (t tag) holdsSnapshot() bool { return t == tagChapter || t == tagKeyframe }

const (
	hashEvery     = 60
	flushEvery    = 5 * 60
	keyframeEvery = 90 * 60
)

// snapshot is the JSON of a chapter or a keyframe. Its State has no Level or
// Names, and it has no Parts, while those are the same as in the snapshot before.
type snapshot struct {
	// Rules is systems.Version, and Release the number of the release that wrote it.
	Rules   int
	Release string
	// Digest is that of all the content, and Parts has that of each entry.
	Digest string
	Parts  map[string]string `json:",omitempty"`
	State  *game.State

	// pack is the content to play it with, or nil if that has changed.
	pack *content.Pack
}

// fingerprint is a snapshot's Digest and Parts. It takes longer to work out than all the rest.
type fingerprint struct {
	digest string
	parts  map[string]string
}

func fingerprintOf(parts content.Parts) fingerprint {
	f := fingerprint{digest: parts.DigestOfAll(), parts: map[string]string{}}
	for name, part := range parts {
		f.parts[name] = part.Digest
	}
	return f
}

func newSnapshot(data fingerprint, state *game.State) snapshot {
	s := snapshot{Rules: systems.Version, Release: version.Number, Digest: data.digest, State: state}
	if state.Names != nil {
		s.Parts = data.parts
	}
	return s
}
