#!/usr/bin/env node
import '../dist/kafka-maze.js';
