// Package motion is the phase in which bodies move, and the index of where they ended up.
package motion
