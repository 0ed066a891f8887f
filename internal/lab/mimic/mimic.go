// Package mimic trains the model of human play on the games of rated people, and
// calibrates its strength on some that it holds out. See docs/human.md.
package mimic

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"tabiya/internal/engine/human"
)

// Config says what to train. The same one gives the same model, whatever its Threads.
type Config struct {
	Data   []string // PGN files, and folders of them
	Output string
	// From, unless empty, is a model to calibrate again in place of a new one.
	From          string
	Positions     int // to learn from
	Epochs        int
	TestPositions int // held-out positions for each step of rating
	Seed          uint64
	Threads       int
}

// Defaults returns the settings of the built-in model.
func Defaults() Config {
	return Config{Positions: 1_400_000, Epochs: 5, TestPositions: 3000, Seed: 1, Threads: 1}
}

// Validate says what is wrong with the numbers.
func (c Config) Validate() error {
	switch {
	case min(c.Positions, c.Epochs, c.Threads) < 1:
		return errors.New("the positions, epochs and threads must each be at least 1")
	case c.TestPositions < minTestPositions:
		return fmt.Errorf("the test positions must be at least %d", minTestPositions)
	}
	return nil
}

// Run makes a model and writes it to c.Output. It reports its progress on log.
func Run(ctx context.Context, c Config, log io.Writer) error {
	if err := checkWritable(c.Output); err != nil {
		return err
	}
	records, err := readGames(ctx, c.Data, log)
	if err != nil {
		return err
	}
	training, heldOut, testSets := c.split(records)
	if nearestTestSet(testSets, 0) < 0 {
		return errors.New("too few games to hold some out for the calibration; bullet games do not count")
	}
	var model *human.Model
	if c.From != "" {
		model, err = loadModel(c.From)
	} else {
		model, err = c.train(ctx, training, heldOut, log)
	}
	if err != nil {
		return err
	}
	ref, err := newReferenceSearch()
	if err != nil {
		return err
	}
	if err := calibrate(ctx, model, testSets, ref, log); err != nil {
		return err
	}
	return os.WriteFile(c.Output, model.Encode(), 0o644)
}

// checkWritable finds a bad output before all the work, and leaves it as it was.
func checkWritable(path string) error {
	_, missing := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil || missing == nil {
		return err
	}
	return os.Remove(path)
}

func loadModel(path string) (*human.Model, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	model, err := human.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return model, nil
}

func (c Config) train(ctx context.Context, training, heldOut []record, log io.Writer) (*human.Model, error) {
	fmt.Fprintf(log, "extracting the features of %d games; %d are held out\n", len(training), len(heldOut))
	samples, err := c.extract(ctx, training)
	if err != nil {
		return nil, err
	}
	unseen, err := c.extract(ctx, heldOut)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(log, "learning from %d positions\n", len(samples))
	return c.fit(ctx, samples, unseen, log)
}
