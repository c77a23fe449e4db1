package audio

import (
	"ttyrant/components"
	"ttyrant/world/assets"
)

const (
	// At full volume, one shot peaks near the ceiling, and music stays under the effects.
	effectsLevel, musicLevel = 0.7, 0.45

	// Seconds that a fade takes: to pause or mute, between pieces, and for danger to rise and fall.
	quickFade, musicFade   = 0.04, 0.5
	dangerRise, dangerFall = 1.5, 10

	heartbeatBlocks = rate * 4 / 5 / blockSize
)

// piece is music that is being played: a score or a tape.
type piece interface {
	mix(out *block, danger float32)
}

// mixer makes the next block of everything that is heard. One goroutine uses it at a time.
type mixer struct {
	state  State
	sounds *bank

	world, menu effects
	ambience    ambience
	untilBeat   int // in blocks

	music      components.MusicID // what piece plays, until it has faded for state.Music
	piece      piece
	musicFader fader
	danger     float32
	played     block // a field, since a local would escape through the interface

	limiter limiter
}

// setLibrary changes what the ids mean. A score that is still there carries on from the same step.
func (m *mixer) setLibrary(library *assets.Library) {
	old, wasScore := m.piece.(*score)
	m.sounds = newBank(library, m.sounds.shop)
	m.world.stop()
	m.menu.stop()
	m.ambience.loops = m.ambience.loops[:0]
	m.startMusic()
	if now, isScore := m.piece.(*score); wasScore && isScore && now.music.ID == old.music.ID {
		now.step = old.step
	}
}

func (m *mixer) startMusic() {
	m.music, m.piece = m.state.Music, nil
	all := m.sounds.library.Music
	switch {
	case m.music == 0 || int(m.music) >= len(all):
	case all[m.music].File.Path != "":
		m.piece = newTape(&all[m.music], m.sounds.shop.problems)
	default:
		m.piece = newScore(&all[m.music], m.sounds)
	}
}

func (m *mixer) next(out *block) {
	m.sounds.collect()
	var sum block
	m.beat()
	m.world.mix(&sum, m.sounds, m.state.worldGain())
	m.menu.mix(&sum, m.sounds, m.state.menuGain())
	m.ambience.mix(&sum, m.sounds, &m.state)
	m.mixMusic(&sum)
	m.limiter.run(out, &sum)
}

func (m *mixer) beat() {
	if m.state.Heartbeat == 0 || m.state.worldGain() == 0 {
		m.untilBeat = 0
		return
	}
	m.untilBeat--
	if m.untilBeat <= 0 {
		m.world.start(cue{sound: m.state.Heartbeat, gain: 1}, m.sounds)
		m.untilBeat = heartbeatBlocks
	}
}

func (m *mixer) mixMusic(out *block) {
	if m.piece == nil {
		m.musicFader = 0
	}
	if m.music != m.state.Music && m.musicFader == 0 {
		m.startMusic()
		m.danger = 0
	}
	gain, fade := m.state.musicGain(), float32(quickFade)
	if m.piece == nil || gain == 0 && m.musicFader == 0 {
		return // the piece keeps its place
	}
	if m.music != m.state.Music && gain > 0 {
		gain, fade = 0, musicFade/musicLevel
	}
	if m.state.Danger > m.danger {
		m.danger = approach(m.danger, m.state.Danger, dangerRise)
	} else {
		m.danger = approach(m.danger, m.state.Danger, dangerFall)
	}
	m.played = block{}
	m.piece.mix(&m.played, m.danger)
	m.musicFader.add(out, &m.played, gain*m.sounds.library.Music[m.music].Volume, fade)
}

// busy reports whether the output should be open: something is heard, or play is live and
// something may be at any moment.
func (m *mixer) busy() bool {
	return m.state.live() || len(m.world.playing)+len(m.menu.playing)+len(m.ambience.loops) > 0 || m.musicFader > 0
}
