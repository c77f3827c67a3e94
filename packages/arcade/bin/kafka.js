#!/usr/bin/env node
import '../dist/kafka.js';
