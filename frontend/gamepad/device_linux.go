package gamepad

import (
	"errors"
	"math"

	"golang.org/x/sys/unix"
)

// device is an open evdev node.
type device struct {
	*layout
	node   string
	fd     int
	effect int16 // the kernel's id for the rumble, or -1 before the first
}

var errNotController = errors.New("not a game controller")

// openDevice opens a node if sysfs says that it is a controller.
func openDevice(node, sysfs string, mappings Mappings) (*device, error) {
	if _, isController := describe(sysfs); !isController {
		return nil, errNotController
	}
	const flags = unix.O_NONBLOCK | unix.O_CLOEXEC
	fd, err := unix.Open(node, unix.O_RDWR|flags, 0)
	writable := err == nil
	if !writable {
		fd, err = unix.Open(node, unix.O_RDONLY|flags, 0)
		if err != nil {
			return nil, err
		}
	}
	d := &device{node: node, fd: fd, effect: -1}
	if err := d.learn(sysfs, writable, mappings); err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

func (d *device) learn(sysfs string, writable bool, mappings Mappings) error {
	// Asked again, since a keyboard could have taken over the node's number before it was opened.
	about, isController := describe(sysfs)
	if !isController {
		return errNotController
	}
	about.rumbles = about.rumbles && writable
	var ranges [absCount]absInfo
	for code := range uint16(absCount) {
		if about.axes.has(code) {
			if err := ioctl(d.fd, fromKernel, getAbs+uintptr(code), &ranges[code]); err != nil {
				return err
			}
		}
	}
	d.layout = newLayout(&about, &ranges, mappings)
	return d.readState()
}

// readState stages the present value of every source.
func (d *device) readState() error {
	var keys, switches bitmap
	if err := errors.Join(ioctl(d.fd, fromKernel, getKeys, &keys), ioctl(d.fd, fromKernel, getSwitches, &switches)); err != nil {
		return err
	}
	for s := range d.wires {
		switch s.kind {
		case unix.EV_KEY:
			d.stage(s, keys.bit(s.code))
		case unix.EV_SW:
			d.stage(s, switches.bit(s.code))
		case unix.EV_ABS:
			var info absInfo
			if err := ioctl(d.fd, fromKernel, getAbs+uintptr(s.code), &info); err != nil {
				return err
			}
			// An axis reads 0 until the device first reports it, which on a range from 0 would be hard over.
			if info.value != 0 || d.reported[s.code] {
				d.stage(s, info.value)
			}
		}
	}
	return nil
}

// read passes on all the events that are waiting. An error means that the device has gone.
func (d *device) read(h *Hub, buffer []inputEvent) error {
	for {
		n, err := unix.Read(d.fd, bytesOf(buffer))
		if errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) {
			return nil
		} else if err != nil {
			return err
		}
		for _, e := range buffer[:n/eventSize] {
			s := source{e.kind, e.code}
			if s == (source{unix.EV_SYN, synDropped}) {
				return d.resync(h, buffer)
			}
			if s == (source{unix.EV_SYN, synReport}) {
				h.report(&d.Controller)
			}
			d.stage(s, e.value)
		}
	}
}

// resync follows an overflow of the kernel's buffer. What is left there is older than
// the state that is read instead, so it is thrown away first.
func (d *device) resync(h *Hub, buffer []inputEvent) error {
	for {
		if n, _ := unix.Read(d.fd, bytesOf(buffer)); n < len(buffer)*eventSize {
			break
		}
	}
	if err := d.readState(); err != nil {
		return err
	}
	h.report(&d.Controller)
	return nil
}

// shake plays a rumble. A device that refuses one is simply still.
func (d *device) shake(r rumble) {
	effect := rumbleEffect{kind: ffRumble, id: d.effect, milliseconds: uint16(min(r.duration.Milliseconds(), math.MaxInt16))}
	effect.strong, effect.weak = r.motors()
	if ioctl(d.fd, toKernel, sendEffect, &effect) == nil {
		d.effect = effect.id
		_, _ = unix.Write(d.fd, bytesOf([]inputEvent{{kind: unix.EV_FF, code: uint16(effect.id), value: 1}}))
	}
}

// close also ends the rumble: the kernel erases a file's effects with it.
func (d *device) close() { _ = unix.Close(d.fd) }
