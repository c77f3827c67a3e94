#!/usr/bin/env node
import '../dist/bw.js';
