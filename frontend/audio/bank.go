package audio

import (
	"context"

	"ttyrant/components"
	"ttyrant/frontend/audio/synth"
	"ttyrant/world/assets"
)

// bankSamples bounds what a bank keeps: 2 MB, or 30 seconds. The sound unheard for longest makes room.
const bankSamples = 30 * rate

// bank holds a library's sounds as samples, each made when it is first wanted.
// It belongs to the mixer's goroutine, and never waits for the workshop.
type bank struct {
	library *assets.Library
	shop    *workshop
	slots   []slot
	kept    int
	clock   uint64
}

type slot struct {
	samples        []int16
	ordered, ready bool
	lastUse        uint64
}

func newBank(library *assets.Library, shop *workshop) *bank {
	return &bank{library: library, shop: shop, slots: make([]slot, len(library.Sounds))}
}

// describe returns nil for no sound, and for an id left over from another library.
func (b *bank) describe(id components.SoundID) *assets.Sound {
	if id == 0 || int(id) >= len(b.slots) {
		return nil
	}
	return &b.library.Sounds[id]
}

// get returns a sound's samples if they are ready, and otherwise orders them.
func (b *bank) get(id components.SoundID, haste haste) (samples []int16, ready bool) {
	sound := b.describe(id)
	if sound == nil {
		return nil, true
	}
	s := &b.slots[id]
	b.clock++
	s.lastUse = b.clock
	if !s.ready && !s.ordered {
		s.ordered = offer(b.shop.orders[haste], order{sound: sound, slot: s, bank: b})
	}
	return s.samples, s.ready
}

// collect takes in what the workshop has finished. It makes room only at the next call, when the voices that waited have their samples.
func (b *bank) collect() {
	for b.kept > bankSamples {
		b.evict()
	}
	for len(b.shop.finished) > 0 {
		done := <-b.shop.finished
		if done.bank != b {
			continue
		}
		b.kept += len(done.samples)
		*done.slot = slot{samples: done.samples, ready: true, lastUse: b.clock}
	}
}

func (b *bank) evict() {
	var oldest *slot
	for i := range b.slots {
		if s := &b.slots[i]; s.ready && (oldest == nil || s.lastUse < oldest.lastUse) {
			oldest = s
		}
	}
	b.kept -= len(oldest.samples)
	*oldest = slot{}
}

// haste says which of the workshop's queues an order joins.
type haste int

const (
	urgent haste = iota
	leisurely
)

type order struct {
	sound   *assets.Sound
	bank    *bank
	slot    *slot
	samples []int16
}

// workshop decodes and synthesises sounds on a goroutine of its own, so that the mixer never misses a block.
type workshop struct {
	orders   [2]chan order
	finished chan order
	// problems tells the game of files that cannot be decoded.
	problems chan error
}

func newWorkshop() *workshop {
	return &workshop{
		orders:   [2]chan order{make(chan order, maxVoices), make(chan order, maxVoices)},
		finished: make(chan order, maxVoices),
		problems: make(chan error, maxVoices),
	}
}

func (w *workshop) run(ctx context.Context) {
	var maker synth.Synth
	for {
		var o order
		select {
		case o = <-w.orders[urgent]:
		default:
			select {
			case o = <-w.orders[urgent]:
			case o = <-w.orders[leisurely]:
			case <-ctx.Done():
				return
			}
		}
		recording, err := decodeEffect(o.sound.File)
		if err != nil {
			offer(w.problems, soundProblem(o.sound, err))
		}
		o.samples = maker.Render(o.sound, recording)
		select {
		case w.finished <- o:
		case <-ctx.Done():
			return
		}
	}
}

// offer sends without waiting, and reports whether there was room.
func offer[T any](queue chan<- T, value T) bool {
	select {
	case queue <- value:
		return true
	default:
		return false
	}
}
